millstack_layer(diagrams QUICK_BUILD
  SOURCES diagram.cpp kaos_panel.cpp morris_panel.cpp svg.cpp
  USES millstack_controller)

millstack_layer(bots QUICK_BUILD SOURCES bot.cpp process.cpp USES millstack_controller)

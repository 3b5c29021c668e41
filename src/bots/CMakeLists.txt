millstack_layer(bots SOURCES bot.cpp process.cpp USES millstack_controller)
target_compile_options(millstack_bots PRIVATE ${MILLSTACK_QUICK_BUILD})

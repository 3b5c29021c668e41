millstack_layer(bots QUICK_BUILD SOURCES bot.cpp bot_process.cpp names.cpp USES millstack_controller)

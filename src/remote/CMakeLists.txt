find_path(ASIO_INCLUDE_DIR asio.hpp REQUIRED)
find_package(OpenSSL 3 REQUIRED)

# Asio is slow to compile, so the files that use it are together, and are read as one.
millstack_layer(remote
  SOURCES friend/guest_link.cpp friend/host_link.cpp friend/socket_link.cpp friend/wire.cpp friend/tls.cpp
          friend/addresses.cpp friend/stranger.cpp
          friend/agreement.cpp friend/channel.cpp friend/invitation.cpp friend/remote_seat.cpp friend/meeting.cpp
          friend/message.cpp friend/ticket.cpp bot/bot.cpp bot/process.cpp
  USES millstack_controller OpenSSL::SSL)
set_target_properties(millstack_remote PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
target_include_directories(millstack_remote SYSTEM PUBLIC ${ASIO_INCLUDE_DIR})
target_compile_definitions(millstack_remote PUBLIC ASIO_NO_DEPRECATED ASIO_DISABLE_CO_AWAIT)
# All its time goes in waiting.
target_compile_options(millstack_remote PRIVATE ${MILLSTACK_QUICK_BUILD})

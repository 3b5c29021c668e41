find_path(ASIO_INCLUDE_DIR asio.hpp REQUIRED)
find_package(OpenSSL 3 REQUIRED)

# Asio is slow to compile, so the files that use it are together, and are read as one.
millstack_layer(net QUICK_BUILD
  SOURCES channel.cpp handshake.cpp invitation.cpp message.cpp reconcile.cpp reconnect_info.cpp remote_seat.cpp
          transport/addresses.cpp transport/connection.cpp transport/guest_transport.cpp transport/host_transport.cpp
          transport/pending_connection.cpp transport/socket_transport.cpp transport/tls.cpp
  USES millstack_controller OpenSSL::SSL)
set_target_properties(millstack_net PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
target_include_directories(millstack_net SYSTEM PUBLIC ${ASIO_INCLUDE_DIR})
target_compile_definitions(millstack_net PUBLIC ASIO_NO_DEPRECATED ASIO_DISABLE_CO_AWAIT)

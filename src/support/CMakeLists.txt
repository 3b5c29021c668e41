find_package(fmt 9 REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc)
find_package(tl-expected REQUIRED)

set(asset_root ${PROJECT_SOURCE_DIR}/assets)
file(GLOB_RECURSE assets CONFIGURE_DEPENDS RELATIVE ${asset_root} ${asset_root}/*.txt ${asset_root}/*.bin)
list(TRANSFORM assets PREPEND ${asset_root}/ OUTPUT_VARIABLE asset_paths)
add_custom_command(
  OUTPUT embedded_assets.cpp
  COMMAND ${CMAKE_COMMAND} -DROOT=${asset_root} "-DFILES=${assets}" -DOUTPUT=embedded_assets.cpp
          -P ${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake
  DEPENDS embed.cmake ${asset_paths}
  COMMENT "Embedding assets"
  VERBATIM)
set_source_files_properties(embedded_assets.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

millstack_layer(support
  SOURCES assets.cpp command.cpp draft.cpp embedded_assets.cpp error.cpp executable.cpp process.cpp signals.cpp
          supervisor.cpp text.cpp unicode.cpp waker.cpp work_queue.cpp
  USES Threads::Threads fmt::fmt tl::expected)
target_link_libraries(millstack_support PRIVATE ICU::uc)

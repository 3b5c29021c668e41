# Each layer is a library that links only the layers below it, so a wrong dependency fails to link.
# A layer's seam is in include/millstack/<name>; the headers beside its sources are its own business.
function(millstack_layer name)
  cmake_parse_arguments(LAYER "" "" "SOURCES;USES" ${ARGN})
  add_library(millstack_${name} STATIC ${LAYER_SOURCES})
  target_include_directories(millstack_${name} PUBLIC ${PROJECT_SOURCE_DIR}/include
                                               PRIVATE ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(millstack_${name} PUBLIC ${LAYER_USES})
endfunction()

add_subdirectory(support)
add_subdirectory(rules)
add_subdirectory(engine)
add_subdirectory(records)
add_subdirectory(controller)
add_subdirectory(remote)
add_subdirectory(plain)
add_subdirectory(tui)
add_subdirectory(cli)
add_subdirectory(tools)

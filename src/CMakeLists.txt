# The standard headers, precompiled for the QUICK_BUILD layers. GCC gives a source the optimisation level of its
# precompiled header, so the other layers can't share it.
file(CONFIGURE OUTPUT standard_headers.cpp CONTENT "")
add_library(standard_headers OBJECT ${CMAKE_CURRENT_BINARY_DIR}/standard_headers.cpp)
target_precompile_headers(standard_headers PRIVATE
  <algorithm> <array> <chrono> <condition_variable> <deque> <filesystem> <functional> <future> <iostream> <map> <memory>
  <mutex> <optional> <span> <string> <thread> <variant> <vector>)
target_compile_options(standard_headers PRIVATE ${MILLSTACK_QUICK_BUILD})

# Each layer is a library that links only the layers below it, so a wrong dependency fails to link.
#
# What a layer offers is in include/millstack/<name>. To keep the headers beside its sources private, src/ is on no
# include path. Each layer gets a folder instead that holds one link, to its own part of src/.
#
# QUICK_BUILD marks a layer that is fast enough with little optimisation, which is much quicker to compile.
function(millstack_layer name)
  cmake_parse_arguments(LAYER QUICK_BUILD "" "SOURCES;USES" ${ARGN})
  set(inside ${CMAKE_CURRENT_BINARY_DIR}/inside)
  file(MAKE_DIRECTORY ${inside})
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${inside}/${name} SYMBOLIC)

  add_library(millstack_${name} STATIC ${LAYER_SOURCES})
  target_include_directories(millstack_${name} PUBLIC ${PROJECT_SOURCE_DIR}/include PRIVATE ${inside})
  target_link_libraries(millstack_${name} PUBLIC ${LAYER_USES})
  if(LAYER_QUICK_BUILD)
    target_compile_options(millstack_${name} PRIVATE ${MILLSTACK_QUICK_BUILD})
    target_precompile_headers(millstack_${name} REUSE_FROM standard_headers)
  endif()

  # For the layer's own tests and tools.
  add_library(millstack_${name}_inside INTERFACE)
  target_include_directories(millstack_${name}_inside INTERFACE ${inside})
  target_link_libraries(millstack_${name}_inside INTERFACE millstack_${name})
endfunction()

add_subdirectory(support)
add_subdirectory(rules)
add_subdirectory(engine)
add_subdirectory(solver)
add_subdirectory(tools)
add_subdirectory(records)
add_subdirectory(controller)
add_subdirectory(bots)
add_subdirectory(diagrams)
add_subdirectory(net)
add_subdirectory(plain)
add_subdirectory(check)
add_subdirectory(tui)
add_subdirectory(cli)

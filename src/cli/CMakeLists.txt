find_package(CLI11 REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)

millstack_layer(cli
  SOURCES analyze.cpp command_line.cpp completion.cpp console.cpp json.cpp match.cpp option_builder.cpp
          plain_mode.cpp play.cpp review.cpp run.cpp setup.cpp solve.cpp
  USES millstack_bots millstack_plain millstack_tui)
# CLI11 is slow to compile, so it is read only once.
set_target_properties(millstack_cli PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
target_link_libraries(millstack_cli PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)
target_compile_definitions(millstack_cli PRIVATE MILLSTACK_VERSION="${PROJECT_VERSION}")
# Parsing and printing take no time at all, and optimising the two libraries is the slowest step of the build.
target_compile_options(millstack_cli PRIVATE ${MILLSTACK_QUICK_BUILD})

add_executable(millstack main.cpp)
target_link_libraries(millstack PRIVATE millstack_cli)

# Loading the shared C++ library takes longer than drawing the first frame. The sanitizers need the shared one.
include(CheckLinkerFlag)
check_linker_flag(CXX "-static-libstdc++;-static-libgcc" HAVE_STATIC_RUNTIME)
option(MILLSTACK_STATIC_RUNTIME "Link the C++ library into the program, for a quicker start" ON)
if(MILLSTACK_STATIC_RUNTIME AND HAVE_STATIC_RUNTIME AND NOT MILLSTACK_SANITIZE)
  target_link_options(millstack PRIVATE -static-libstdc++ -static-libgcc)
endif()

# Most of that library is never called. Without it, there is less to relocate and to page in.
check_linker_flag(CXX "LINKER:--gc-sections" HAVE_GC_SECTIONS)
if(HAVE_GC_SECTIONS)
  target_link_options(millstack PRIVATE LINKER:--gc-sections)
endif()

find_package(CLI11 REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)

millstack_layer(cli QUICK_BUILD
  SOURCES analyze.cpp check.cpp check_report.cpp command_line.cpp completion.cpp console.cpp export.cpp json.cpp
          match.cpp option_builder.cpp plain_mode.cpp play.cpp review.cpp run.cpp setup.cpp solve.cpp standings.cpp
          table.cpp
  USES millstack_bots millstack_check millstack_plain millstack_tui)
# CLI11 is slow to compile, so it is read only once.
set_target_properties(millstack_cli PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
target_link_libraries(millstack_cli PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)
target_compile_definitions(millstack_cli PRIVATE MILLSTACK_VERSION="${PROJECT_VERSION}")

add_executable(millstack main.cpp)
target_link_libraries(millstack PRIVATE millstack_cli)

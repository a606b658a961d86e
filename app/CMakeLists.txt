find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)

framelens_library(arguments PUBLIC framelens_file_types PRIVATE CLI11::CLI11)
target_compile_definitions(framelens_arguments PRIVATE FRAMELENS_VERSION="${PROJECT_VERSION}")

framelens_library(cli PUBLIC framelens_arguments framelens_report framelens_whatif
                  PRIVATE fmt::fmt nlohmann_json::nlohmann_json)
framelens_use_precompiled(model arguments cli)
add_executable(framelens-cli cli_main.cpp)
framelens_configure(framelens-cli)
target_link_libraries(framelens-cli PRIVATE framelens_cli framelens_heap)

add_executable(framelens-manual manual_main.cpp)
framelens_configure(framelens-manual)
target_link_libraries(framelens-manual PRIVATE framelens_arguments fmt::fmt)
set_target_properties(framelens-manual PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

if(FRAMELENS_WINDOW)
  framelens_library(window PUBLIC framelens_arguments framelens_viewport framelens_tasks_view framelens_components
                    framelens_collection framelens_debugger framelens_anim_view framelens_cvars_view framelens_editor
                    framelens_compare framelens_profiler framelens_traces_view framelens_tours)
  set_target_properties(framelens_window PROPERTIES AUTOMOC ON)
  framelens_use_precompiled(widgets window)
  add_executable(framelens window_main.cpp)
  framelens_configure(framelens)
  target_link_libraries(framelens PRIVATE framelens_window framelens_heap)
endif()

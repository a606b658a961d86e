find_package(GTest REQUIRED)
find_package(hwy REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(lz4 REQUIRED IMPORTED_TARGET liblz4)
include(GoogleTest)

# framelens_tests(TARGET FOLDERS folders... LIBRARIES libraries...)
function(framelens_tests target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FOLDERS;LIBRARIES")
  add_executable(${target})
  foreach(folder IN LISTS arg_FOLDERS)
    framelens_sources(files ${CMAKE_CURRENT_SOURCE_DIR}/${folder})
    target_sources(${target} PRIVATE ${files})
  endforeach()
  framelens_configure(${target})
  target_link_libraries(${target} PRIVATE ${arg_LIBRARIES} framelens_heap)
  target_compile_definitions(${target} PRIVATE FRAMELENS_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  if(NOT MSVC)
    # Tests take far longer to optimise than to run.
    target_compile_options(${target} PRIVATE -O0)
  endif()
endfunction()

framelens_tests(framelens-task-tests FOLDERS core/base core/record core/tasks core/cvars
                LIBRARIES framelens_tasks framelens_cvars GTest::gmock_main)
framelens_tests(framelens-world-tests FOLDERS core/assets core/model core/raster core/anim core/render core/world
                LIBRARIES framelens_scenes framelens_analysis hwy::hwy nlohmann_json::nlohmann_json GTest::gmock_main)
framelens_tests(framelens-engine-tests FOLDERS core/engine core/analysis core/editing core/io core/findings
    core/whatif core/profiles core/report core/unreal app/cli
    LIBRARIES framelens_cli ZLIB::ZLIB PkgConfig::lz4 hwy::hwy nlohmann_json::nlohmann_json GTest::gmock_main)

framelens_sources(fuzz_sources ${CMAKE_CURRENT_SOURCE_DIR}/fuzz)
add_library(framelens_fuzz_targets STATIC ${fuzz_sources})
framelens_configure(framelens_fuzz_targets)
framelens_use_precompiled(model fuzz_targets)
target_link_libraries(framelens_fuzz_targets PUBLIC framelens_capture framelens_scenes framelens_profiles
                       PRIVATE nlohmann_json::nlohmann_json PkgConfig::lz4)
target_compile_definitions(framelens_fuzz_targets PRIVATE FRAMELENS_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
if(FRAMELENS_FUZZERS)
  add_custom_target(framelens-fuzzers)
  foreach(name scene capture trace csv utrace frames ini expression console gltf)
    add_executable(fuzz-${name} fuzz_main.cpp)
    target_compile_definitions(fuzz-${name} PRIVATE FRAMELENS_FUZZ_TARGET="${name}")
    target_link_libraries(fuzz-${name} PRIVATE framelens_fuzz_targets -fsanitize=fuzzer)
    add_dependencies(framelens-fuzzers fuzz-${name})
  endforeach()
endif()

# Other builds link these two. Here they get the warnings and the linter.
add_library(framelens_checked OBJECT fuzz_main.cpp ${PROJECT_SOURCE_DIR}/examples/beacon/beacon.cpp)
framelens_configure(framelens_checked)
target_link_libraries(framelens_checked PRIVATE FrameLens::core)
target_compile_definitions(framelens_checked PRIVATE FRAMELENS_FUZZ_TARGET="scene")
set_target_properties(framelens_checked PROPERTIES UNITY_BUILD OFF)

framelens_tests(framelens-program-tests FOLDERS programs core/library
    LIBRARIES framelens_fuzz_targets FrameLens::core ZLIB::ZLIB nlohmann_json::nlohmann_json GTest::gmock_main)
target_compile_definitions(framelens-program-tests PRIVATE FRAMELENS_CLI="$<TARGET_FILE:framelens-cli>")
add_dependencies(framelens-program-tests framelens-cli)
if(LINUX)
  add_test(NAME Install.ProgramsAndLibraryWorkWhereverTheyAreMoved
           COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/install_test.sh ${PROJECT_BINARY_DIR} ${CMAKE_CURRENT_BINARY_DIR}/installed)
endif()

set(own_cache ENVIRONMENT XDG_CACHE_HOME=${CMAKE_CURRENT_BINARY_DIR}/cache)
foreach(target framelens-task-tests framelens-world-tests framelens-engine-tests framelens-program-tests)
  gtest_discover_tests(${target} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES ${own_cache})
endforeach()

if(FRAMELENS_WINDOW)
  find_package(Qt6 REQUIRED COMPONENTS Test)
  framelens_tests(framelens-window-tests FOLDERS support/window app/window widgets
                  LIBRARIES framelens_window Qt6::Test nlohmann_json::nlohmann_json PkgConfig::lz4 GTest::gmock)
  target_compile_definitions(framelens-window-tests PRIVATE FRAMELENS_PROGRAM="$<TARGET_FILE:framelens>")
  add_dependencies(framelens-window-tests framelens)
  if(LINUX)
    # Each test gets a display of its own, so that none needs the user's or disturbs it.
    set_target_properties(framelens-window-tests PROPERTIES
      CROSSCOMPILING_EMULATOR "env;QT_QPA_PLATFORM=xcb;xvfb-run;--auto-servernum;--server-args=-screen 0 1366x768x24")
  endif()
  gtest_discover_tests(framelens-window-tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES RUN_SERIAL ON ${own_cache})
  framelens_tests(framelens-pictures FOLDERS tools LIBRARIES framelens_window Qt6::Test nlohmann_json::nlohmann_json)
endif()

find_package(fmt REQUIRED)
find_package(TBB REQUIRED)
file(GLOB benchmarks CONFIGURE_DEPENDS benchmarks/*.cpp benchmarks/*.h)
add_executable(framelens-bench ${benchmarks})
framelens_configure(framelens-bench)
target_link_libraries(framelens-bench PRIVATE framelens_cli framelens_heap fmt::fmt TBB::tbb
    nlohmann_json::nlohmann_json PkgConfig::lz4)
if(FRAMELENS_WINDOW)
  framelens_sources(benchmarks ${CMAKE_CURRENT_SOURCE_DIR}/benchmarks/window)
  target_sources(framelens-bench PRIVATE ${benchmarks})
  target_link_libraries(framelens-bench PRIVATE framelens_window)
  target_compile_definitions(framelens-bench PRIVATE FRAMELENS_WINDOW)
endif()

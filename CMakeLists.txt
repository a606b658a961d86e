cmake_minimum_required(VERSION 3.25)
project(FrameLens VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "A debugger and editor for what a game engine does inside a frame")

option(FRAMELENS_WINDOW "Build the window, which needs Qt 6 and Qt3D" ${PROJECT_IS_TOP_LEVEL})
option(FRAMELENS_WERROR "Treat compiler warnings as errors" OFF)

include(packaging/cmake/targets.cmake)
include(packaging/cmake/precompiled.cmake)

add_subdirectory(core)
if(PROJECT_IS_TOP_LEVEL)
  option(BUILD_TESTING "Build the tests and benchmarks" OFF)
  option(FRAMELENS_FUZZERS "Build the fuzzers, which need Clang" OFF)
  if(FRAMELENS_WINDOW)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets 3DCore 3DRender LinguistTools)
    # Qt 6.4's moc cannot parse libstdc++'s <concepts>; with its include guard defined, moc skips it.
    set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)
    # moc reads no generated file, so it need not wait for the libraries below its own.
    set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
    add_subdirectory(widgets)
  endif()
  add_subdirectory(app)
  if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
  endif()
endif()
include(packaging/cmake/install.cmake)

cmake_minimum_required(VERSION 3.25)
project(Beacon LANGUAGES CXX)

# With -DFRAMELENS_GIT=URL, FrameLens is built from there. Otherwise an installed one is used.
if(FRAMELENS_GIT)
  include(FetchContent)
  FetchContent_Declare(FrameLens GIT_REPOSITORY ${FRAMELENS_GIT} GIT_TAG main)
  FetchContent_MakeAvailable(FrameLens)
else()
  find_package(FrameLens 0.1 REQUIRED)
endif()

add_executable(beacon beacon.cpp)
target_link_libraries(beacon PRIVATE FrameLens::core)

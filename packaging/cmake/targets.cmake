# What every target of the project has in common.

set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# Nearly all compile time is in headers, so each target is one unit.
if(NOT DEFINED CMAKE_UNITY_BUILD)
  set(CMAKE_UNITY_BUILD ON)
endif()
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
    set(CMAKE_CXX_FLAGS_RELEASE -O2)
  endif()
  include(CheckLinkerFlag)
  check_linker_flag(CXX -fuse-ld=mold FRAMELENS_HAS_MOLD)
  if(FRAMELENS_HAS_MOLD)
    add_link_options(-fuse-ld=mold)
  endif()
endif()

function(framelens_configure target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
  set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR ${FRAMELENS_WERROR})
  if(MSVC)
    target_compile_options(${target} PUBLIC /fp:precise /utf-8 PRIVATE /W4)
  else()
    # A fused multiply-add rounds differently, which would make state_hash depend on the processor.
    target_compile_options(${target} PUBLIC -ffp-contract=off PRIVATE
      -fno-math-errno -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wold-style-cast
      -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough -Wformat=2 -Wno-missing-field-initializers
      -Werror=switch)
  endif()
endfunction()

# The sources of a target are the files in its folders, and below. Highway compiles a *_kernel.cpp once per instruction set by
# including it again, so those stay out of unity units.
function(framelens_sources variable)
  set(files)
  foreach(folder IN LISTS ARGN)
    file(GLOB_RECURSE found CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    list(APPEND files ${found})
  endforeach()
  set(kernels ${files})
  list(FILTER kernels INCLUDE REGEX "_kernel\\.cpp$")
  set_source_files_properties(${kernels} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
  set(${variable} ${files} PARENT_SCOPE)
endfunction()

# framelens_library(NAME [FOLDERS folders...] [PUBLIC libraries...] [PRIVATE libraries...]) makes the target
# framelens_NAME, by default of the folder NAME.
function(framelens_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FOLDERS;PUBLIC;PRIVATE")
  if(NOT arg_FOLDERS)
    set(arg_FOLDERS ${name})
  endif()
  framelens_sources(files ${arg_FOLDERS})
  add_library(framelens_${name} STATIC ${files})
  framelens_configure(framelens_${name})
  target_link_libraries(framelens_${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
  # The sanitizers' presets list the targets that take longer to optimise than their tests take to run.
  if(name IN_LIST FRAMELENS_UNOPTIMISED)
    target_compile_options(framelens_${name} PRIVATE -O0)
  endif()
endfunction()

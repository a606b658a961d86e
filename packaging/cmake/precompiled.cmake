# Parsing the model's headers takes longer than compiling most libraries, so they share precompiled ones. The `debug`
# preset does without, and so shows a missing #include.

# CMake's own prologue makes them system headers, in which compilers do not warn.
set(CMAKE_PCH_PROLOGUE "")

# framelens_precompiled(NAME HEADERS headers... LIBRARIES libraries... [OPTIONS options...]) makes a target of them.
function(framelens_precompiled name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "HEADERS;LIBRARIES;OPTIONS")
  set(empty ${CMAKE_CURRENT_BINARY_DIR}/framelens_${name}_headers.cpp)
  file(CONFIGURE OUTPUT ${empty} CONTENT "")
  add_library(framelens_${name}_headers STATIC EXCLUDE_FROM_ALL ${empty})
  framelens_configure(framelens_${name}_headers)
  set_target_properties(framelens_${name}_headers PROPERTIES UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)
  target_link_libraries(framelens_${name}_headers PRIVATE ${arg_LIBRARIES})
  target_compile_options(framelens_${name}_headers PRIVATE ${arg_OPTIONS})
  list(TRANSFORM arg_HEADERS REPLACE "(.+)" "<\\1>")
  target_precompile_headers(framelens_${name}_headers PRIVATE ${arg_HEADERS})
endfunction()

# framelens_use_precompiled(NAME libraries...): each library is named without its prefix `framelens_`.
function(framelens_use_precompiled name)
  foreach(library IN LISTS ARGN)
    if(library IN_LIST FRAMELENS_UNOPTIMISED)
      target_precompile_headers(framelens_${library} REUSE_FROM framelens_unoptimised_${name}_headers)
    else()
      target_precompile_headers(framelens_${library} REUSE_FROM framelens_${name}_headers)
    endif()
  endforeach()
endfunction()

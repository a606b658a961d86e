# The core as one shared library behind one header, so that its users need none of the libraries that it is built with.
file(GLOB files CONFIGURE_DEPENDS *.cpp *.h)
add_library(framelens_library SHARED ${files})
add_library(FrameLens::core ALIAS framelens_library)
framelens_configure(framelens_library)
target_link_libraries(framelens_library PRIVATE framelens_capture framelens_scenes)
target_sources(framelens_library PUBLIC FILE_SET HEADERS BASE_DIRS ${CMAKE_CURRENT_SOURCE_DIR}/include
               FILES ${CMAKE_CURRENT_SOURCE_DIR}/include/framelens/framelens.h)
set_target_properties(framelens_library PROPERTIES
    OUTPUT_NAME framelens EXPORT_NAME core VERSION ${PROJECT_VERSION} SOVERSION 0
    CXX_VISIBILITY_PRESET hidden WINDOWS_EXPORT_ALL_SYMBOLS ON)
if(LINUX)
  target_link_options(framelens_library PRIVATE LINKER:--exclude-libs,ALL)
endif()

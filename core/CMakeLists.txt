find_package(Threads REQUIRED)
find_package(glm REQUIRED)
find_package(tl-expected REQUIRED)
find_package(fmt REQUIRED)
find_package(TBB REQUIRED)
find_package(hwy REQUIRED)
find_package(meshoptimizer REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(simdjson REQUIRED)
find_package(ZLIB REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc)
# Not through pkg-config: in Debian 13 its draco.pc has relative paths.
find_package(draco REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
pkg_check_modules(lz4 REQUIRED IMPORTED_TARGET liblz4)
pkg_check_modules(codecs REQUIRED IMPORTED_TARGET libwebp spng stb)

framelens_library(base PUBLIC glm::glm tl::expected Threads::Threads
                  PRIVATE fmt::fmt ICU::uc PkgConfig::xxhash simdjson::simdjson)
framelens_library(record PUBLIC framelens_base)
framelens_library(cvars PUBLIC framelens_base)
framelens_library(tasks PUBLIC framelens_record PRIVATE TBB::tbb)
framelens_library(assets PUBLIC framelens_base PRIVATE hwy::hwy meshoptimizer::meshoptimizer)
framelens_library(model PUBLIC framelens_assets framelens_cvars framelens_record)
framelens_library(editing PUBLIC framelens_model)
framelens_library(raster PUBLIC framelens_model PRIVATE hwy::hwy)

# What runs.
framelens_library(anim PUBLIC framelens_model)
framelens_library(render PUBLIC framelens_model framelens_raster framelens_tasks PRIVATE hwy::hwy)
framelens_library(world PUBLIC framelens_anim framelens_render)
framelens_library(engine PUBLIC framelens_world framelens_editing)

# What is concluded.
framelens_library(analysis PUBLIC framelens_model framelens_raster)
framelens_library(findings PUBLIC framelens_analysis framelens_editing)
framelens_library(whatif PUBLIC framelens_findings framelens_engine)
framelens_library(profiles PUBLIC framelens_findings framelens_traces nlohmann_json::nlohmann_json)
framelens_library(unreal PUBLIC framelens_editing framelens_io PRIVATE nlohmann_json::nlohmann_json)
framelens_library(report PUBLIC framelens_profiles framelens_unreal PRIVATE fmt::fmt)

# What is read and written.
framelens_library(io FOLDERS io/json io/ini PUBLIC framelens_assets framelens_cvars
                  PRIVATE fmt::fmt nlohmann_json::nlohmann_json PkgConfig::codecs)
target_sources(framelens_io PRIVATE io/image_file.cpp io/image_file.h)
# A scene refers to models, and a model's extras are read as a scene's properties are.
framelens_library(scenes FOLDERS io/scene io/gltf PUBLIC framelens_io framelens_engine
                  PRIVATE fmt::fmt nlohmann_json::nlohmann_json meshoptimizer::meshoptimizer draco::draco)
framelens_library(capture FOLDERS io/capture PUBLIC framelens_io framelens_engine framelens_analysis
                  PRIVATE PkgConfig::xxhash PkgConfig::zstd)
framelens_library(traces FOLDERS io/traces PUBLIC framelens_io framelens_analysis
                  PRIVATE fmt::fmt nlohmann_json::nlohmann_json simdjson::simdjson ZLIB::ZLIB PkgConfig::lz4)
# Without this, simdjson asserts at every step of its own iterators. It rules out the precompiled headers.
target_compile_definitions(framelens_traces PRIVATE NDEBUG)
add_library(framelens_file_types STATIC io/file_types.cpp io/file_types.h io/file_reading.h)
framelens_configure(framelens_file_types)
target_link_libraries(framelens_file_types PUBLIC framelens_scenes framelens_capture framelens_traces)

set(model_headers core/model/rows/frame_record.h core/model/commands/command.h core/base/text.h
    algorithm filesystem fstream map numeric ranges set)
framelens_precompiled(model HEADERS ${model_headers} LIBRARIES framelens_base)
framelens_precompiled(unoptimised_model HEADERS ${model_headers} LIBRARIES framelens_base OPTIONS -O0)
framelens_use_precompiled(model model editing anim render world engine analysis findings whatif profiles unreal report
                          scenes capture file_types)

# It replaces operator new, so only a program may link it.
add_library(framelens_heap OBJECT heap/counting_new.cpp)
framelens_configure(framelens_heap)

# framelens_embed(TARGET KIND EXTENSION) compiles in the files of resources/KINDs, as KIND_files.inc, so that both
# programs work wherever they are copied.
function(framelens_embed target kind extension)
    file(GLOB files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/${kind}s/*.${extension})
    list(JOIN files "|" file_list)
    set(table ${CMAKE_CURRENT_BINARY_DIR}/generated/${kind}_files.inc)
    add_custom_command(OUTPUT ${table}
        COMMAND ${CMAKE_COMMAND} -DFILES=${file_list} -DOUTPUT=${table} -P ${PROJECT_SOURCE_DIR}/packaging/cmake/embed.cmake
        DEPENDS ${files} ${PROJECT_SOURCE_DIR}/packaging/cmake/embed.cmake VERBATIM)
    target_sources(${target} PRIVATE ${table})
    target_include_directories(${target} SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
endfunction()

framelens_embed(framelens_scenes demo flscene)
framelens_embed(framelens_scenes template flscene)
framelens_embed(framelens_traces timer json)
framelens_embed(framelens_profiles area json)
framelens_embed(framelens_profiles cost json)
framelens_embed(framelens_unreal script py)

add_subdirectory(library)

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
pkg_check_modules(codecs REQUIRED IMPORTED_TARGET libwebp spng stb)

framelens_library(base PUBLIC glm::glm tl::expected Threads::Threads PRIVATE fmt::fmt ICU::uc PkgConfig::xxhash)
framelens_library(record PUBLIC framelens_base)
framelens_library(cvars PUBLIC framelens_base)
framelens_library(tasks PUBLIC framelens_record PRIVATE TBB::tbb)
framelens_library(assets PUBLIC framelens_base PRIVATE hwy::hwy meshoptimizer::meshoptimizer)
framelens_library(model PUBLIC framelens_assets framelens_cvars framelens_record)
framelens_library(raster PUBLIC framelens_model PRIVATE hwy::hwy)
framelens_library(anim PUBLIC framelens_model PRIVATE hwy::hwy)
framelens_library(render PUBLIC framelens_model framelens_raster framelens_tasks PRIVATE hwy::hwy)
framelens_library(world PUBLIC framelens_anim framelens_render)
framelens_library(analysis PUBLIC framelens_model framelens_raster)
framelens_library(findings PUBLIC framelens_analysis)
framelens_library(engine PUBLIC framelens_world framelens_analysis)
framelens_library(io PUBLIC framelens_engine framelens_analysis
                  PRIVATE fmt::fmt nlohmann_json::nlohmann_json meshoptimizer::meshoptimizer draco::draco
                  PkgConfig::codecs ICU::uc simdjson::simdjson)
framelens_library(capture PUBLIC framelens_io PRIVATE PkgConfig::xxhash PkgConfig::zstd)
framelens_library(traces PUBLIC framelens_findings
    PRIVATE framelens_capture nlohmann_json::nlohmann_json simdjson::simdjson ZLIB::ZLIB)
# Without this, simdjson asserts at every step of its own iterators.
target_compile_definitions(framelens_traces PRIVATE NDEBUG)
framelens_library(report PUBLIC framelens_traces PRIVATE framelens_io fmt::fmt)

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
        COMMAND ${CMAKE_COMMAND} -DFILES=${file_list} -DOUTPUT=${table} -P ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
        DEPENDS ${files} ${PROJECT_SOURCE_DIR}/cmake/embed.cmake VERBATIM)
    target_sources(${target} PRIVATE ${table})
    target_include_directories(${target} SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
endfunction()

framelens_embed(framelens_io demo flscene)
framelens_embed(framelens_io template flscene)
framelens_embed(framelens_traces timer json)

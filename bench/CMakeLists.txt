if(NOT UNIX)
  message(FATAL_ERROR "The benchmarks measure processes with POSIX calls.")
endif()
find_package(benchmark REQUIRED)

add_executable(resolve_all resolve_all.cpp)
lode_configure(resolve_all)
target_link_libraries(resolve_all PRIVATE lode::wc3)

add_executable(read_members read_members.cpp)
lode_configure(read_members)
target_link_libraries(read_members PRIVATE lode::archive lode::wc3)

add_executable(unpack_members unpack_members.cpp)
lode_configure(unpack_members)
target_link_libraries(unpack_members PRIVATE lode::ta)

find_package(ZLIB REQUIRED)
add_executable(inflate_sdb inflate_sdb.cpp)
lode_configure(inflate_sdb)
target_link_libraries(inflate_sdb PRIVATE lode::firefall ZLIB::ZLIB)

find_package(SQLite3 REQUIRED)
find_package(XlsxWriter REQUIRED)
add_executable(lode_bench large_map.cpp process.cpp ../fuzz/casc.cpp ../fuzz/wow.cpp casc_bench.cpp firefall_bench.cpp ta_bench.cpp wc3_bench.cpp wc3_export_bench.cpp wc3_path_bench.cpp wc3_scale_bench.cpp wc3_script_bench.cpp wc3_team_bench.cpp wc3_world_bench.cpp wow_bench.cpp wow_table_bench.cpp)
lode_configure(lode_bench)
add_dependencies(lode_bench lode read_members resolve_all unpack_members inflate_sdb)
target_link_libraries(lode_bench PRIVATE lode::archive lode::wc3 lode::ta lode::firefall benchmark::benchmark_main fmt::fmt ZLIB::ZLIB
                                         SQLite::SQLite3 XlsxWriter::XlsxWriter)
target_include_directories(lode_bench PRIVATE "${PROJECT_SOURCE_DIR}")
target_compile_definitions(lode_bench PRIVATE "LODE_PROGRAM=\"$<TARGET_FILE:lode>\""
                                              "LODE_ROOT=\"${PROJECT_SOURCE_DIR}\""
                                              "LODE_SAMPLES=\"${PROJECT_SOURCE_DIR}/samples\""
                                              "JASS_LIBRARIES=\"${PROJECT_SOURCE_DIR}/build/jass\""
                                              "READ_MEMBERS_PROGRAM=\"$<TARGET_FILE:read_members>\""
                                              "RESOLVE_ALL_PROGRAM=\"$<TARGET_FILE:resolve_all>\""
                                              "UNPACK_MEMBERS_PROGRAM=\"$<TARGET_FILE:unpack_members>\""
                                              "INFLATE_SDB_PROGRAM=\"$<TARGET_FILE:inflate_sdb>\"")

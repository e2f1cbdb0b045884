find_package(EXPAT REQUIRED)
find_package(Minizip REQUIRED)
find_package(Spng REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(XlsxWriter REQUIRED)
find_package(ZLIB REQUIRED)

lode_add_library(output)
# Where these are static, each must come before those that it calls.
target_link_libraries(lode_output PUBLIC lode::core PRIVATE EXPAT::EXPAT XlsxWriter::XlsxWriter Minizip::Minizip Spng::Spng
                                                            SQLite::SQLite3 ZLIB::ZLIB)

find_package(SQLite3 REQUIRED)
find_package(Spng REQUIRED)
find_package(XlsxWriter REQUIRED)

lode_add_library(output)
target_link_libraries(lode_output PUBLIC lode::core PRIVATE SQLite::SQLite3 Spng::Spng XlsxWriter::XlsxWriter)

find_package(ZLIB REQUIRED)

lode_add_library(output)
target_link_libraries(lode_output PUBLIC lode::core PRIVATE ZLIB::ZLIB)
lode_use(lode_output SQLITE SQLite3 SQLite::SQLite3 sql_database.cpp sqlite.cpp sqlite_export.cpp sqlite_ledger.cpp)
lode_use(lode_output SPNG Spng Spng::Spng png.cpp)
lode_use(lode_output XLSXWRITER XlsxWriter XlsxWriter::XlsxWriter xlsx.cpp)

# xlsx.cpp opens the system's libxlsxwriter by name when it is first needed.
if(LODE_USE_XLSXWRITER AND CMAKE_SYSTEM_NAME STREQUAL "Linux" AND XlsxWriter_LIBRARY MATCHES "^/usr/lib.*\\.so$")
  execute_process(COMMAND "${CMAKE_OBJDUMP}" -p "${XlsxWriter_LIBRARY}" OUTPUT_VARIABLE headers)
  if(headers MATCHES "SONAME +(libxlsxwriter\\.so\\.([0-9]+))")
    target_compile_definitions(lode_output PRIVATE "LODE_XLSXWRITER_FILE=\"${CMAKE_MATCH_1}\"")
    target_link_options(lode_output INTERFACE LINKER:--as-needed)
    set(CPACK_DEBIAN_PACKAGE_DEPENDS "libxlsxwriter${CMAKE_MATCH_2}" PARENT_SCOPE)
  endif()
endif()

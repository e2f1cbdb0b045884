# Finds libxlsxwriter as XlsxWriter::XlsxWriter.
include(FindPackageHandleStandardArgs)

find_path(XlsxWriter_INCLUDE_DIR xlsxwriter.h)
find_library(XlsxWriter_LIBRARY xlsxwriter)
find_package_handle_standard_args(XlsxWriter REQUIRED_VARS XlsxWriter_LIBRARY XlsxWriter_INCLUDE_DIR)

if(XlsxWriter_FOUND AND NOT TARGET XlsxWriter::XlsxWriter)
  add_library(XlsxWriter::XlsxWriter INTERFACE IMPORTED)
  target_link_libraries(XlsxWriter::XlsxWriter INTERFACE "${XlsxWriter_LIBRARY}")
  target_include_directories(XlsxWriter::XlsxWriter INTERFACE "${XlsxWriter_INCLUDE_DIR}")
endif()

# The libraries whose own builds do not suit a static program for Windows, from Debian's sources in the folder SOURCES.
# scripts/release/windows builds and installs them, and then builds lode in the usual way.
cmake_minimum_required(VERSION 3.22)
project(lode_libraries LANGUAGES C CXX)

# Builds `name` from the FILES of a source package, and installs it with its HEADERS. Each is a pattern.
function(library name package)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" HEADER_FOLDER "FILES;HEADERS;INCLUDE;DEFINE")
  foreach(kind FILES HEADERS INCLUDE)
    list(TRANSFORM arg_${kind} PREPEND "${SOURCES}/${package}/")
  endforeach()
  file(GLOB files ${arg_FILES})
  file(GLOB headers ${arg_HEADERS})
  add_library(${name} STATIC ${files})
  target_include_directories(${name} PRIVATE ${arg_INCLUDE})
  target_compile_definitions(${name} PRIVATE ${arg_DEFINE})
  install(TARGETS ${name})
  install(FILES ${headers} DESTINATION "include/${arg_HEADER_FOLDER}")
endfunction()

# The program takes only the codecs from it, and the tests the rest. Its own, older MD5 is renamed, to keep out of the way.
set(renamed crypt_argchk md5_desc md5_done md5_init md5_process md5_test)
list(TRANSFORM renamed REPLACE ".+" "\\0=storm_\\0")
library(storm stormlib
        FILES src/*.cpp src/adpcm/adpcm.cpp src/bzip2/*.c src/huffman/huff.cpp src/jenkins/*.c src/libtommath/*.c
              src/libtomcrypt/src/*/*.c src/libtomcrypt/src/pk/*/*.c
              src/lzma/C/LzFind.c src/lzma/C/Lzma*.c src/pklib/??plode.c src/sparse/*.cpp
        HEADERS src/StormLib.h src/StormPort.h
        DEFINE __SYS_ZLIB _7ZIP_ST BZ_STRICT_ANSI ${renamed})
library(tomcrypt libtomcrypt
        FILES src/hashes/md5.c src/hashes/sha2/sha256.c src/misc/crypt/crypt_argchk.c
        HEADERS src/headers/*.h INCLUDE src/headers DEFINE LTC_NO_TEST)
# The options are those of Debian's build that a query can see.
library(sqlite3 sqlite3
        FILES sqlite3.c HEADERS sqlite3.h
        DEFINE SQLITE_ENABLE_MATH_FUNCTIONS SQLITE_ENABLE_FTS5 SQLITE_LIKE_DOESNT_MATCH_BLOBS SQLITE_SOUNDEX
               SQLITE_MAX_VARIABLE_NUMBER=250000)
library(minizip zlib
        FILES contrib/minizip/io*.c contrib/minizip/unzip.c contrib/minizip/zip.c
        HEADERS contrib/minizip/*.h HEADER_FOLDER minizip)
library(xlsxwriter libxlsxwriter
        FILES src/*.c third_party/md5/md5.c third_party/tmpfileplus/tmpfileplus.c
        HEADERS include/xlsxwriter.h INCLUDE include DEFINE USE_SYSTEM_MINIZIP)
target_include_directories(xlsxwriter PRIVATE "${SOURCES}/zlib/contrib")
install(DIRECTORY "${SOURCES}/libxlsxwriter/include/xlsxwriter" DESTINATION include)
library(spng libspng FILES spng/spng.c HEADERS spng/spng.h DEFINE SPNG_STATIC)
library(squish libsquish FILES *.cpp HEADERS squish.h INCLUDE .)
library(utf8proc utf8proc FILES utf8proc.c HEADERS utf8proc.h DEFINE UTF8PROC_STATIC)
# Debian's patches need XML_DTD to have a value, which expat's CMake build does not give it.
library(expat expat/expat
        FILES lib/xmlparse.c lib/xmlrole.c lib/xmltok.c HEADERS lib/expat*.h
        DEFINE BYTEORDER=1234 XML_CONTEXT_BYTES=1024 XML_DTD=1 XML_NS=1 XML_STATIC)
file(CONFIGURE OUTPUT expat/expat_config.h CONTENT "")
target_include_directories(expat PRIVATE "${PROJECT_BINARY_DIR}/expat")

# For the tests.
add_subdirectory("${SOURCES}/rapidcheck" rapidcheck)
add_subdirectory(/usr/src/googletest googletest)

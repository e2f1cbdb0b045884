# An overlay port, which builds the checkout that it lies in.
vcpkg_check_linkage(ONLY_STATIC_LIBRARY)
get_filename_component(SOURCE_PATH "${CMAKE_CURRENT_LIST_DIR}/../.." ABSOLUTE)

vcpkg_check_features(OUT_FEATURE_OPTIONS games
  FEATURES firefall LODE_WITH_FIREFALL ta LODE_WITH_TA wc3 LODE_WITH_WC3 wow LODE_WITH_WOW)

set(licences "${SOURCE_PATH}/LICENSE")
if("wc3" IN_LIST FEATURES)
  # vcpkg's own Lua is another version, with 64-bit numbers.
  vcpkg_download_distfile(lua
    URLS "https://www.lua.org/ftp/lua-5.3.6.tar.gz"
    FILENAME lua-5.3.6.tar.gz
    SHA512 ccc380d5e114d54504de0bfb0321ca25ec325d6ff1bfee44b11870b660762d1a9bf120490c027a0088128b58bb6b5271bbc648400cab84d2dc22b512c4841681)
  list(APPEND games "-DLODE_LUA_ARCHIVE=${lua}")
  list(APPEND licences "${CURRENT_PACKAGES_DIR}/share/doc/lode/licences/lua.txt")
endif()

vcpkg_cmake_configure(SOURCE_PATH "${SOURCE_PATH}" OPTIONS -DLODE_BUILD_PROGRAM=OFF ${games})
vcpkg_cmake_install()
vcpkg_cmake_config_fixup(CONFIG_PATH lib/cmake/lode)
vcpkg_fixup_pkgconfig()
vcpkg_install_copyright(FILE_LIST ${licences})

file(REMOVE_RECURSE "${CURRENT_PACKAGES_DIR}/debug/include" "${CURRENT_PACKAGES_DIR}/debug/share"
     "${CURRENT_PACKAGES_DIR}/share/doc")
file(INSTALL "${CMAKE_CURRENT_LIST_DIR}/usage" DESTINATION "${CURRENT_PACKAGES_DIR}/share/${PORT}")

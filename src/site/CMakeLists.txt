find_package(JPEG REQUIRED)
find_package(Squish REQUIRED)
find_package(tsl-robin-map REQUIRED)

lode_add_library(site)
lode_embed(lode_site web web_files)
target_link_libraries(lode_site PUBLIC lode::wc3 PRIVATE lode::output JPEG::JPEG Squish::Squish tsl::robin_map)

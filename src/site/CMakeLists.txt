lode_add_library(site)
lode_embed(lode_site web web_files)
target_link_libraries(lode_site PUBLIC lode::wc3 PRIVATE lode::output)
lode_use(lode_site JPEG JPEG JPEG::JPEG jpeg.cpp)

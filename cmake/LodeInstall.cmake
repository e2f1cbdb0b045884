include(CMakePackageConfigHelpers)

set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/lode")
install(FILES include/lode/error.hpp include/lode/source.hpp DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/lode")
# Each library has a file of its own, so that using one game asks for no other's dependencies.
foreach(library core ${lode_games})
  install(TARGETS lode_${library} EXPORT lode-${library})
  install(EXPORT lode-${library} NAMESPACE lode:: FILE lode-${library}-targets.cmake DESTINATION "${package_dir}")
endforeach()
foreach(game ${lode_games})
  install(DIRECTORY include/lode/${game} DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/lode")
endforeach()
if(LODE_WITH_WC3)
  install(FILES cmake/FindStorm.cmake DESTINATION "${package_dir}")
endif()
if(LODE_BUILD_PROGRAM)
  install(TARGETS lode)
endif()
install(FILES LICENSE DESTINATION "${CMAKE_INSTALL_DOCDIR}")

configure_package_config_file(cmake/lode-config.cmake.in lode-config.cmake INSTALL_DESTINATION "${package_dir}")
write_basic_package_version_file(lode-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES "${PROJECT_BINARY_DIR}/lode-config.cmake" "${PROJECT_BINARY_DIR}/lode-config-version.cmake"
        DESTINATION "${package_dir}")

# What is installed, and the packages that CPack makes of it. The sanitizer has
# install rules of its own.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/TextureTidy)
set(manual_folder ${CMAKE_INSTALL_DATADIR}/doc/texture-tidy)

# The component `checker` is what the wheel holds.
install(TARGETS texture-tidy texture-references EXPORT TextureTidyTargets
  COMPONENT checker)
install(DIRECTORY runtime-check/include/ TYPE INCLUDE COMPONENT checker
  PATTERN ".*" EXCLUDE)
install(EXPORT TextureTidyTargets NAMESPACE TextureTidy::
  DESTINATION ${package_folder} COMPONENT checker)
write_basic_package_version_file(TextureTidyConfigVersion.cmake
  COMPATIBILITY SameMajorVersion ARCH_INDEPENDENT)
install(FILES cmake/TextureTidyAddCheck.cmake cmake/TextureTidyConfig.cmake
  ${PROJECT_BINARY_DIR}/TextureTidyConfigVersion.cmake
  DESTINATION ${package_folder} COMPONENT checker)

if(TARGET TextureTidyPlugin)
  install(TARGETS TextureTidyPlugin DESTINATION ${CMAKE_INSTALL_LIBDIR})
endif()
install(FILES LICENSE NOTICE README.md DESTINATION ${manual_folder})
install(DIRECTORY docs examples DESTINATION ${manual_folder})
install(DIRECTORY rules DESTINATION ${manual_folder} FILES_MATCHING PATTERN "*.md")

set(CPACK_GENERATOR TGZ)
# Without dpkg, CPack would guess the architecture.
find_program(TEXTURE_TIDY_DPKG dpkg)
if(TEXTURE_TIDY_DPKG)
  list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_PACKAGE_NAME texture-tidy)
set(CPACK_PACKAGE_FILE_NAME
  texture-tidy-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Finds texture hazards in CUDA code")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
  "Reports kernels that write what they fetch, textures on host memory, stale
bindings and more. The checker needs no GPU, no CUDA toolkit and no build.")
set(CPACK_PACKAGE_CONTACT "texture-tidy <texture-tidy@example.invalid>"
  CACHE STRING "The maintainer that the .deb names")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
# Not left to dpkg-shlibdeps, which would make the sanitizer's CUDA libraries a
# condition for installing the checker.
set(depends "")
if(TEXTURE_TIDY_PORTABLE)
  file(STRINGS ${CMAKE_SYSROOT}/usr/include/features.h minor
    REGEX "^#define[ \t]+__GLIBC_MINOR__")
  string(REGEX MATCH "[0-9]+" minor "${minor}")
  set(depends "libc6 (>= 2.${minor})")
else()
  foreach(package libc6 libstdc++6 libgcc-s1 zlib1g libzstd1)
    execute_process(
      COMMAND dpkg-query --show [[--showformat=${Version}\n]] ${package}
      OUTPUT_VARIABLE version ERROR_QUIET)
    if(version MATCHES "^[0-9:]+[.][0-9]+")
      string(APPEND package " (>= ${CMAKE_MATCH_0})")
    endif()
    list(APPEND depends ${package})
  endforeach()
endif()
list(JOIN depends ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS clang-tidy-${LLVM_VERSION_MAJOR})
set(CPACK_SOURCE_GENERATOR "")
include(CPack)

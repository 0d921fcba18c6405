if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

foreach(case
    archive archive_runs deb find_package_ninja find_package_make references
    fetch_content fetch_content_builds pre_commit pre_commit_as_documented
    github_example gitlab_example actionlint
    wheel wheel_runs wheel_references wheel_tag wheel_of_sanitizer pre_commit_wheel)
  add_test(NAME Package.${case}
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/run ${case} ${PROJECT_BINARY_DIR})
  set_tests_properties(Package.${case} PROPERTIES
    SKIP_RETURN_CODE 77
    ENVIRONMENT "CC=${CMAKE_C_COMPILER};CXX=${CMAKE_CXX_COMPILER};LLVM_DIR=${LLVM_DIR};TOOLCHAIN=${CMAKE_TOOLCHAIN_FILE};${test_cache}")
  if(case STREQUAL "archive")
    set_tests_properties(Package.${case} PROPERTIES FIXTURES_SETUP Archive)
  elseif(case STREQUAL "wheel")
    set_tests_properties(Package.${case} PROPERTIES FIXTURES_SETUP Wheel)
  elseif(case MATCHES "wheel")
    set_tests_properties(Package.${case} PROPERTIES FIXTURES_REQUIRED Wheel)
  elseif(NOT case MATCHES "fetch_content|actionlint")
    set_tests_properties(Package.${case} PROPERTIES FIXTURES_REQUIRED Archive)
  endif()
endforeach()
# It compiles the whole checker, so it takes every core.
set_tests_properties(Package.fetch_content_builds PROPERTIES
  RUN_SERIAL ON TIMEOUT 1800)

foreach(case no_llvm_in_apt llvm_in_apt llvm_from_conda no_apt conda_fails
    existing_build package_with_conda package_without_conda)
  add_test(NAME Scripts.${case} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/scripts ${case})
endforeach()

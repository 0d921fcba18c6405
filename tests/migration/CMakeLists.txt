foreach(case edits finds_its_header findings_stay refusals compiles results)
  add_test(NAME Migration.${case}
    COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/migration_test.py
      ${case} --tool $<TARGET_FILE:texture-tidy>)
  set_tests_properties(Migration.${case} PROPERTIES
    SKIP_RETURN_CODE 77 TIMEOUT 1800 ENVIRONMENT ${test_cache})
endforeach()
set_tests_properties(Migration.results PROPERTIES LABELS gpu)

if(TARGET texture-sanitizer)
  add_test(NAME Migration.sanitized
    COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/migration_test.py sanitized
      --tool $<TARGET_FILE:texture-tidy> --sanitizer $<TARGET_FILE:texture-sanitizer>)
  set_tests_properties(Migration.sanitized PROPERTIES
    SKIP_RETURN_CODE 77 TIMEOUT 7200 LABELS gpu ENVIRONMENT ${test_cache})
endif()

texture_tidy_test(MigratedCodeTests
  SOURCES MigratedCodeTest.cpp ProjectsTest.cpp
  LINK TextureTidyToolTest)

foreach(case compiles results)
  add_test(NAME Migration.header_${case}
    COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/header_test.py ${case})
  set_tests_properties(Migration.header_${case} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 1800)
endforeach()
set_tests_properties(Migration.header_results PROPERTIES LABELS gpu)

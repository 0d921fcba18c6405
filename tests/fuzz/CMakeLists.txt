foreach(name Flags Suppressions)
  add_executable(${name}Fuzzer ${name}Fuzzer.cpp)
  target_link_options(${name}Fuzzer PRIVATE -fsanitize=fuzzer)
  set_target_properties(${name}Fuzzer PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
endforeach()
target_link_libraries(FlagsFuzzer PRIVATE TextureTidyInputs)
target_link_libraries(SuppressionsFuzzer PRIVATE TextureTidyReport)

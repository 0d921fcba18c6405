function(sanitizer_fuzzer name source library)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE ${library})
  target_link_options(${name} PRIVATE -fsanitize=fuzzer)
endfunction()

sanitizer_fuzzer(fuzz-ptx PtxFuzzer.cpp SanitizerPtx)
sanitizer_fuzzer(fuzz-sanitizer-suppressions SuppressionsFuzzer.cpp SanitizerReport)

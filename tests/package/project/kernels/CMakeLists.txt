add_library(kernels STATIC step.cu include/step.h)
add_library(Heat::kernels ALIAS kernels)
target_include_directories(kernels PUBLIC include)
# So that the project configures with no CUDA compiler.
set_source_files_properties(step.cu PROPERTIES LANGUAGE CXX)

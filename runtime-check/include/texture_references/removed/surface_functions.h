// Stands in for the header of this name, which CUDA 13 removed.
#if __has_include_next(<surface_functions.h>)
#include_next <surface_functions.h>
#else
#include "../../texture_references.h"
#endif

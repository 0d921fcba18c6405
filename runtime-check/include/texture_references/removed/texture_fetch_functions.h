// Stands in for the header of this name, which CUDA 13 removed.
#if __has_include_next(<texture_fetch_functions.h>)
#include_next <texture_fetch_functions.h>
#else
#include "../../texture_references.h"
#endif

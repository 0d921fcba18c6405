// Names that the standard headers and texture_binding.h use too.
#define max(a, b) ((a) > (b) ? (a) : (b))
#define pitch 32

// The programs of the default run that the checker gets wrong. Each must go on
// failing in this way, so that a fix takes its row out.
#ifndef TEXTURE_TIDY_TESTS_PROPERTY_KNOWNFAILURES_H
#define TEXTURE_TIDY_TESTS_PROPERTY_KNOWNFAILURES_H

#include <map>
#include <string>

namespace ttidy::test {

/// The kind of objection, by seed.
inline const std::map<unsigned, std::string> KnownFailures = {};

} // namespace ttidy::test

#endif

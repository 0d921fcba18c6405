// The programs of the default run that the checker gets wrong. Each must go on
// failing in this way, so that a fix takes its row out.
#ifndef TEXTURE_TIDY_TESTS_PROPERTY_KNOWNFAILURES_H
#define TEXTURE_TIDY_TESTS_PROPERTY_KNOWNFAILURES_H

#include <map>
#include <string>

namespace ttidy::test {

/// The kind of objection, by seed.
inline const std::map<unsigned, std::string> KnownFailures = {
    // A launch's own stores to other elements pass for a fill.
    {43, "faulty but called clean"},
    {68, "faulty but called clean"},
    {98, "faulty but called clean"},
    // An overlap that depends on an opaque number is worded as certain.
    {89, "false alarm"},
    // A reused temporary is called stale after a bind at an offset.
    {97, "false alarm"},
    // Findings are merged into the first in the file, not the first to run.
    {102, "not printed"},
};

} // namespace ttidy::test

#endif

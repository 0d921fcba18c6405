#include "checker/report/formats/LineHash.h"
#include "checker/base/Display.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ConvertUTF.h"
#include <map>

using namespace llvm;

namespace ttidy {

/// A line's hash is a polynomial over this many UTF-16 units from its start on,
/// without blanks and with one unit for a line end.
constexpr size_t Window = 100;
constexpr uint64_t Base = 37;
constexpr UTF16 EndOfFile = 0xFFFF;

std::vector<std::string> hashLines(StringRef Text) {
  SmallVector<UTF16> Written;
  convertUTF8ToUTF16String(validUTF8(Text), Written);
  std::vector<UTF16> Units;
  std::vector<size_t> Starts = {0};
  UTF16 Previous = 0;
  for (UTF16 Unit : Written) {
    const bool FollowsReturn = std::exchange(Previous, Unit) == '\r';
    if (Unit == ' ' || Unit == '\t' || (Unit == '\n' && FollowsReturn))
      continue;
    Units.push_back(Unit == '\r' ? '\n' : Unit);
    if (Units.back() == '\n')
      Starts.push_back(Units.size());
  }
  Units.push_back(EndOfFile);
  Units.resize(Units.size() + Window);

  std::vector<std::string> Hashes;
  std::map<uint64_t, unsigned> Counts;
  for (size_t Start : Starts) {
    uint64_t Hash = 0;
    for (UTF16 Unit : ArrayRef(Units).slice(Start, Window))
      Hash = (Hash * Base) + Unit;
    Hashes.push_back(utohexstr(Hash, /*LowerCase=*/true) + ":" +
                     utostr(++Counts[Hash]));
  }
  return Hashes;
}

} // namespace ttidy

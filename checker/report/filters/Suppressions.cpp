#include "checker/report/filters/Suppressions.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"

using namespace llvm;

namespace ttidy {
namespace {

struct Directive {
  StringRef Suffix; ///< What follows the keyword in the same word.
  std::optional<StringRef> List;
};

} // namespace

static SmallVector<Directive, 1> findDirectives(StringRef Line) {
  SmallVector<Directive, 1> Found;
  for (size_t At = Line.find(SuppressionKeyword); At != StringRef::npos;
       At = Line.find(SuppressionKeyword)) {
    Line = Line.drop_front(At + SuppressionKeyword.size());
    Directive Next{Line.take_while(isAlnum)};
    Line = Line.drop_front(Next.Suffix.size());
    // As in clang-tidy, a list that isn't closed is no list.
    if (Line.contains(')') && Line.consume_front("("))
      std::tie(Next.List, Line) = Line.split(')');
    Found.push_back(Next);
  }
  return Found;
}

static std::string withoutSpaces(StringRef Text) {
  std::string Result = Text.str();
  erase_if(Result, isSpace);
  return Result;
}

Suppressions::Suppressions(ArrayRef<StringRef> Lines) {
  StringMap<SmallVector<uint32_t, 1>> OpenBlocks;
  uint32_t Number = 0;
  for (StringRef Line : Lines) {
    ++Number;
    for (auto [Suffix, List] : findDirectives(Line)) {
      const StringRef Globs = List.value_or("*");
      if (Suffix.empty() || Suffix == "NEXTLINE") {
        const uint32_t Target = Suffix.empty() ? Number : Number + 1;
        Ranges.push_back(
            {Target, Target, RuleFilter(Globs).withoutNegatives(), List});
      } else if (Suffix == "BEGIN") {
        OpenBlocks[withoutSpaces(Globs)].push_back(Number);
      } else if (Suffix == "END") {
        SmallVector<uint32_t, 1> &Open = OpenBlocks[withoutSpaces(Globs)];
        if (Open.empty())
          Unpaired.push_back(Number);
        else
          Ranges.push_back({Open.pop_back_val(), Number,
                            RuleFilter(Globs).withoutNegatives()});
      }
    }
  }
  for (const auto &Open : OpenBlocks)
    append_range(Unpaired, Open.second);
  sort(Unpaired);
}

bool Suppressions::covers(uint32_t Line, StringRef Rule) const {
  return any_of(Ranges, [&](const Range &R) {
    return R.First <= Line && Line <= R.Last && R.Rules.contains(Rule);
  });
}

std::vector<StringRef> Suppressions::listsFor(uint32_t Line) const {
  std::vector<StringRef> Lists;
  for (const Range &R : Ranges)
    if (R.List && R.First == Line)
      Lists.push_back(*R.List);
  return Lists;
}

} // namespace ttidy

#include "checker/report/Changes.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/raw_ostream.h"
#include <filesystem>

namespace ttidy {

using namespace llvm;

/// An insertion at either end of a range leaves it alone.
static bool overlap(const Edit &A, const Edit &B) {
  return A != B && A.Offset < B.Offset + B.Length &&
         B.Offset < A.Offset + A.Length;
}

Selection selectFixes(ArrayRef<ReportedFinding> Findings, bool TakesSuggested) {
  struct Accepted {
    const Edit *Change;
    size_t Owner;
  };
  // By file, offset and length. Those with one key stay in their order.
  std::map<std::string, std::multimap<std::pair<uint32_t, uint32_t>, Accepted>>
      ByFile;
  // None overlap, so of those that start earlier only the last can reach it.
  auto AnyNear = [&](const Edit &New, auto Matches) {
    const auto &All = ByFile[New.File];
    auto First = All.lower_bound({New.Offset, 0});
    return std::any_of(First == All.begin() ? First : std::prev(First),
                       All.upper_bound({New.Offset + New.Length, UINT32_MAX}),
                       [&](const auto &Each) { return Matches(Each.second); });
  };
  Selection Result;
  for (auto [Position, F] : enumerate(Findings)) {
    if (F.Repair.Edits.empty() || (!F.Repair.IsSafe && !TakesSuggested))
      continue;
    if (any_of(F.Repair.Edits, [&](const Edit &New) {
          return AnyNear(
              New, [&](Accepted Old) { return overlap(*Old.Change, New); });
        })) {
      Result.Conflicting.push_back(Position);
      continue;
    }
    Result.Taken.push_back(Position);
    for (const Edit &New : F.Repair.Edits)
      if (!AnyNear(New, [&](Accepted Old) {
            return *Old.Change == New && Old.Owner != Position;
          }))
        ByFile[New.File].emplace(std::pair(New.Offset, New.Length),
                                 Accepted{&New, Position});
  }
  Result.Own.resize(Findings.size());
  for (const auto &[File, All] : ByFile)
    for (auto Next = All.begin(); Next != All.end();) {
      Edit Joined = *Next->second.Change;
      size_t Owner = Next->second.Owner;
      for (++Next; Next != All.end() && Joined.Length == 0 &&
                   Next->first.first == Joined.Offset;
           ++Next) {
        Joined.Text += Next->second.Change->Text;
        Joined.Length = Next->first.second;
      }
      Result.Edits[File].push_back(Joined);
      Result.Own[Owner].push_back(Joined);
    }
  return Result;
}

/// That of the line at \p Offset, or of the one before if that is the last.
static StringRef lineEndAt(StringRef Text, size_t Offset) {
  size_t End = Text.find_first_of("\r\n", Offset);
  if (End == StringRef::npos)
    End = Text.find_last_of("\r\n");
  if (End == StringRef::npos)
    return "\n";
  if (Text.substr(End).starts_with("\r\n") ||
      Text.take_front(End + 1).ends_with("\r\n"))
    return "\r\n";
  return Text.substr(End, 1);
}

std::string withOwnLineEnds(const Edit &Change, SourceCache &Sources) {
  SmallVector<StringRef> Lines;
  StringRef(Change.Text).split(Lines, '\n');
  for (StringRef &Line : drop_end(Lines))
    Line.consume_back("\r");
  return join(Lines, lineEndAt(Sources.text(Change.File), Change.Offset));
}

Edit asSaved(const Edit &Change, SourceCache &Sources) {
  StringRef Text = Sources.text(Change.File);
  StringRef Saved = Sources.saved(Change.File);
  auto Start =
      static_cast<uint32_t>(savedSize(Text.take_front(Change.Offset), Saved));
  auto End = static_cast<uint32_t>(
      savedSize(Text.take_front(Change.Offset + Change.Length), Saved));
  return {Change.File, Start, End - Start,
          encodeLike(withOwnLineEnds(Change, Sources), Saved)};
}

std::string applyEdits(StringRef Text, ArrayRef<Edit> Edits) {
  std::string Result;
  size_t Done = 0;
  for (const Edit &Each : Edits) {
    Result += Text.slice(Done, Each.Offset);
    Result += Each.Text;
    Done = Each.Offset + Each.Length;
  }
  return Result += Text.substr(Done);
}

std::vector<Hunk> hunksOf(StringRef Text, ArrayRef<Edit> Edits,
                          unsigned Context) {
  auto StartOf = [&](const Edit &Each) {
    size_t Start = Text.rfind('\n', Each.Offset) + 1;
    for (unsigned Left = Context; Left > 0 && Start > 0; --Left)
      Start = Text.rfind('\n', Start - 1) + 1;
    return Start;
  };
  auto EndOf = [&](const Edit &Each) {
    size_t End = Each.Offset + Each.Length;
    for (unsigned Left = Context + 1; Left > 0 && End < Text.size(); --Left)
      End = std::min(Text.find('\n', End), Text.size() - 1) + 1;
    return End;
  };
  std::vector<Hunk> Hunks;
  uint32_t Line = 1;
  size_t Counted = 0;
  while (!Edits.empty()) {
    size_t Start = StartOf(Edits.front());
    size_t End = Start;
    std::vector<Edit> Inside;
    while (!Edits.empty() &&
           (Inside.empty() || StartOf(Edits.front()) <= End)) {
      End = EndOf(Edits.front());
      Inside.push_back(Edits.consume_front());
      Inside.back().Offset -= static_cast<uint32_t>(Start);
    }
    StringRef Old = Text.slice(Start, End);
    Line += Text.slice(std::exchange(Counted, Start), Start).count('\n');
    Hunks.push_back({Line, Old, applyEdits(Old, Inside)});
  }
  return Hunks;
}

std::vector<DiffLine> diffOf(const Hunk &Change) {
  auto LinesOf = [](StringRef Text) {
    std::vector<StringRef> Lines;
    while (!Text.empty()) {
      Lines.push_back(
          Text.take_front(std::min(Text.find('\n'), Text.size() - 1) + 1));
      Text = Text.drop_front(Lines.back().size());
    }
    return Lines;
  };
  std::vector<StringRef> Old = LinesOf(Change.Old);
  std::vector<StringRef> New = LinesOf(Change.New);
  // Shared[I][J] lines are common to what follows line I of Old and J of New.
  std::vector Shared(Old.size() + 1, std::vector<uint32_t>(New.size() + 1));
  for (size_t I : reverse(seq(Old.size())))
    for (size_t J : reverse(seq(New.size())))
      Shared[I][J] = Old[I] == New[J]
                         ? Shared[I + 1][J + 1] + 1
                         : std::max(Shared[I + 1][J], Shared[I][J + 1]);
  std::vector<DiffLine> Lines;
  for (size_t I = 0, J = 0; I < Old.size() || J < New.size();) {
    auto Number = static_cast<uint32_t>(Change.Line + I);
    if (I < Old.size() && J < New.size() && Old[I] == New[J]) {
      Lines.push_back({' ', Number, Old[I++]});
      ++J;
    } else if (I < Old.size() &&
               (J == New.size() || Shared[I + 1][J] >= Shared[I][J + 1])) {
      Lines.push_back({'-', Number, Old[I++]});
    } else {
      Lines.push_back({'+', static_cast<uint32_t>(Change.Line + J), New[J]});
      ++J;
    }
  }
  return Lines;
}

std::vector<Edit> asSaved(ArrayRef<Edit> Edits, SourceCache &Sources) {
  std::vector<Edit> InBytes;
  for (const Edit &Each : Edits)
    InBytes.push_back(asSaved(Each, Sources));
  return InBytes;
}

/// Neither `git apply` nor `patch` follows a link.
static std::filesystem::path pathInPatch(StringRef File, StringRef Folder) {
  std::error_code Unresolved;
  return std::filesystem::relative(File.str(), Folder.str(), Unresolved);
}

StringRef patchFolder(const EditsByFile &Edits, StringRef Here,
                      StringRef Root) {
  auto IsAbove = [&](const std::string &File) {
    return pathInPatch(File, Here).string().starts_with("../");
  };
  return any_of(make_first_range(Edits), IsAbove) ? Root : Here;
}

/// As git writes a path: quoted if it must be, and ended by a tab if it has
/// blanks.
static std::string patchName(StringRef Prefix, StringRef File,
                             StringRef Folder) {
  std::string Name = Prefix.str() + pathInPatch(File, Folder).string();
  auto IsSpecial = [](unsigned char C) {
    return C < ' ' || C == 0x7f || C == '"' || C == '\\';
  };
  if (none_of(Name, IsSpecial))
    return StringRef(Name).contains(' ') ? Name + '\t' : Name;
  std::string Quoted;
  raw_string_ostream(Quoted).write_escaped(Name);
  return '"' + Quoted + '"';
}

void printPatch(const EditsByFile &Edits, SourceCache &Sources,
                StringRef Folder, raw_ostream &OS) {
  constexpr unsigned Context = 3;
  for (const auto &[File, InText] : Edits) {
    StringRef Saved = Sources.saved(File);
    OS << "--- "
       << (sys::fs::exists(File) ? patchName("a/", File, Folder) : "/dev/null")
       << "\n+++ " << patchName("b/", File, Folder) << '\n';
    int64_t Shift = 0;
    for (const Hunk &Each : hunksOf(Saved, asSaved(InText, Sources), Context)) {
      std::vector<DiffLine> Lines = diffOf(Each);
      auto Without = [&](char Sign) {
        return count_if(
            Lines, [&](const DiffLine &Line) { return Line.Sign != Sign; });
      };
      OS << "@@ -" << (Saved.empty() ? 0 : Each.Line) << ',' << Without('+')
         << " +" << Each.Line + Shift << ',' << Without('-') << " @@\n";
      Shift += Without('-') - Without('+');
      for (const DiffLine &Line : Lines)
        OS << Line.Sign << Line.Text
           << (Line.Text.ends_with("\n") ? ""
                                         : "\n\\ No newline at end of file\n");
    }
  }
}

} // namespace ttidy

#include "checker/frontend/lower/SourceTable.h"
#include "checker/frontend/lower/Insertions.h"
#include "clang/Basic/FileManager.h"
#include "llvm/Support/Path.h"

using namespace clang;

namespace ttidy::frontend {

SourceTable::SourceTable(ASTContext &Context, ir::Module &M,
                         const ErrorPlaces &Places)
    : Context(Context), SM(Context.getSourceManager()), M(M) {
  for (SourceLocation Loc : Places.OfSyntax)
    Errors.emplace(SM.getExpansionLoc(Loc), SourceLocation());
  for (SourceLocation Loc : Places.OfMeaning)
    Errors.emplace(SM.getExpansionLoc(Loc), Loc);
}

uint32_t SourceTable::fileIndex(FileID File, SourceLocation Loc) {
  auto [It, IsNew] = FilesByID.try_emplace(File, ir::NoIndex);
  OptionalFileEntryRef Entry =
      IsNew ? SM.getFileEntryRefForID(File) : std::nullopt;
  if (!Entry)
    return It->second;
  if (!SM.isInSystemHeader(Loc) &&
      SM.getBufferData(File).contains(InsertionBegin))
    Patched.insert(File);
  SmallString<256> Path(Entry->getName());
  SM.getFileManager().makeAbsolutePath(Path);
  llvm::sys::path::remove_dots(Path, /*remove_dot_dot=*/true);
  auto [Known, IsNewPath] = FilesByPath.try_emplace(Path, M.Files.size());
  if (IsNewPath)
    M.Files.push_back({std::string(Path),
                       File != SM.getMainFileID() && SM.isInSystemHeader(Loc)});
  return It->second = Known->second;
}

ir::Location SourceTable::locate(SourceLocation Loc) {
  if (Loc.isInvalid())
    return {};
  Loc = SM.getFileLoc(Loc);
  auto [File, Offset] = SM.getDecomposedLoc(Loc);
  uint32_t Index = fileIndex(File, Loc);
  if (Index == ir::NoIndex)
    return {};
  uint32_t Line = SM.getLineNumber(File, Offset);
  uint32_t Column = SM.getColumnNumber(File, Offset);
  if (Patched.contains(File))
    Column = writtenColumn(SM.getBufferData(File), Offset, Column);
  // A byte order mark takes no room on the screen.
  constexpr StringRef ByteOrderMark = "\xEF\xBB\xBF";
  if (Line == 1 && Column > ByteOrderMark.size() &&
      SM.getBufferData(File).starts_with(ByteOrderMark))
    Column -= ByteOrderMark.size();
  return {Index, Line, Column};
}

bool SourceTable::isUserCode(SourceLocation Loc) const {
  if (Loc.isInvalid())
    return false;
  Loc = SM.getFileLoc(Loc);
  return !SM.isInSystemHeader(Loc) &&
         SM.getFileEntryRefForID(SM.getFileID(Loc));
}

bool SourceTable::losesCode(SourceRange Range,
                            ArrayRef<SourceRange> Recovered) const {
  if (Errors.empty() || Range.isInvalid())
    return false;
  const SourceLocation End = SM.getExpansionRange(Range.getEnd()).getEnd();
  for (auto Next = Errors.lower_bound(SM.getExpansionLoc(Range.getBegin()));
       Next != Errors.end() && Next->first <= End; ++Next)
    if (Next->second.isInvalid() ||
        llvm::none_of(Recovered, [&](SourceRange Each) {
          return Each.isValid() &&
                 SM.isPointWithin(Next->second, Each.getBegin(), Each.getEnd());
        }))
      return true;
  return false;
}

uint32_t SourceTable::intern(StringRef Text) {
  auto [It, IsNew] = Strings.try_emplace(Text, M.Strings.size());
  if (IsNew)
    M.Strings.emplace_back(Text);
  return It->second;
}

static std::string condense(StringRef Text) {
  constexpr size_t MaxLength = 100;
  std::string Result;
  for (char C : Text) {
    bool ContinuesCharacter = (C & 0xC0) == 0x80;
    if (Result.size() >= MaxLength && !ContinuesCharacter)
      return Result + "...";
    if (!llvm::isSpace(C))
      Result += C;
    else if (!Result.ends_with(' '))
      Result += ' ';
  }
  return Result;
}

uint32_t SourceTable::spell(const Expr *E) {
  if (!isUserCode(E->getExprLoc()))
    return ir::NoIndex;
  const auto *This = dyn_cast<CXXThisExpr>(E);
  StringRef Text = This ? "this"
                        : Lexer::getSourceText(CharSourceRange::getTokenRange(
                                                   E->getSourceRange()),
                                               SM, Context.getLangOpts());
  if (!Text.empty())
    return intern(condense(withoutInsertions(Text)));
  // Part of a macro's body has no text of its own in the file.
  if (E->containsErrors())
    return ir::NoIndex;
  PrintingPolicy Policy = Context.getPrintingPolicy();
  Policy.SuppressImplicitBase = true;
  Policy.TerseOutput = true;
  SmallString<64> Printed;
  llvm::raw_svector_ostream OS(Printed);
  E->printPretty(OS, nullptr, Policy);
  return intern(condense(Printed));
}

} // namespace ttidy::frontend

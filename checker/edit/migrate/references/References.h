// The project's references, where each is declared and used, and the edits that
// are planned for it.
#ifndef TEXTURE_TIDY_CHECKER_EDIT_MIGRATE_REFERENCES_REFERENCES_H
#define TEXTURE_TIDY_CHECKER_EDIT_MIGRATE_REFERENCES_REFERENCES_H

#include "checker/edit/migrate/references/Conditions.h"
#include "checker/edit/migrate/references/Refusal.h"
#include <list>

namespace ttidy::migrate {

/// All that share an anchor must want the same edits, and migrate together.
struct Change {
  const Token *Anchor = nullptr;
  std::vector<Edit> Edits;
  bool NeedsHeader = false;
  bool IsOwn = false; ///< An insertion that others may follow with theirs.
};

/// Something that migrates wholly or not at all.
struct Part {
  std::vector<Change> Changes;
  Obstacle Refused;

  /// The first reason stays.
  void refuse(Obstacle Why) {
    if (!Refused)
      Refused = std::move(Why);
  }
};

/// A parameter or an argument that is added to a list.
struct Addition {
  const Word *Open = nullptr;
  std::optional<size_t> Position; ///< Nothing for the end.
  bool IsParameter = false;
  bool NeedsHeader = false;
  std::string Text;
  std::string Guard;
  bool HasComma = false; ///< Text is a macro that brings its own.
};

/// A call that sends a handle to constant memory, before a launch.
struct Sending {
  const Word *Launch = nullptr; ///< `<<<`, or the name of a launching function.
  std::string Start;            ///< Up to the stream, as in `a.send(&b`.
};

/// An argument of a launch that may bind, and so must precede the handle.
struct EarlyArgument {
  const Word *Launch = nullptr;
  const Token *First = nullptr, *Last = nullptr;

  bool holds(const Edit &Inner) const {
    return Inner.File == First->File->Path && First->Offset <= Inner.Offset &&
           Inner.Offset < Last->end();
  }
};

struct Declaration {
  const Word *Name = nullptr;
  const Word *Type = nullptr; ///< `texture`, `surface` or an alias.
  /// The `texture` or `surface` that Type stands for, if there is only one.
  const Word *Template = nullptr;
  bool IsDefinition = false;

  const Item &item() const { return *Name->In; }
};

struct Reference : Part {
  StringRef Name;
  StringRef Scope; ///< Its innermost class or namespace.
  bool IsSurface = false;
  bool IsMember = false;
  std::vector<Declaration> Declarations;
  std::vector<const Word *> DeviceUses, HostUses;

  bool IsBound = false; ///< Directly, or perhaps by a helper.
  /// It reaches code that names its type, such as a helper's parameter.
  bool Escapes = false;
  bool NeedsLinkage = false; ///< Another file is given an `extern` for it.
  std::vector<Addition> Additions;
  std::vector<Sending> Sendings;
  std::vector<EarlyArgument> EarlyArguments;

  /// The first one that is not qualified.
  const Declaration &primary() const;
  /// Whether several units have one each, as they do if a header defines it.
  bool hasCopies(const Project &Code) const;
  /// One for each declaration.
  std::vector<Conjunction> conditions(const Project &Code) const;
};

/// What holds wherever the token that \p At comes from is compiled.
Conjunction knownAt(const Word &At, const Project &Code);

class References {
public:
  explicit References(const Project &Code);

  Reference *namedBy(const Word &Use) const { return ByUse.lookup(&Use); }
  /// Whether \p Name is `textureReference`, `texture<>`, their like for
  /// surfaces, or an alias of one.
  bool namesType(const Word &Name) const { return Types.contains(&Name); }
  bool namesAlias(const Word &Name) const;

  ArrayRef<Reference *> named(StringRef Name) const { return ByName.at(Name); }

  std::list<Reference> All;
  /// The words that name such a type, and declare no reference with it.
  std::vector<const Word *> OtherTypeUses;

private:
  void findTypes();
  void addType(const Word &Type, const Word *Template);
  void joinDeclarations();
  void joinTwins(std::vector<Reference *> &Namesakes);
  std::vector<Reference *> resolve(const Word &Use,
                                   ArrayRef<Reference *> Namesakes) const;

  const Project &Code;
  /// To the `texture` or `surface` that each stands for, or null.
  llvm::DenseMap<const Word *, const Word *> Types;
  std::map<StringRef, std::vector<Declaration>> Found;
  /// The uses of an alias in files that include no declaration of it.
  llvm::DenseMap<const Word *, const Word *> Unincluded;
  std::map<StringRef, std::vector<Reference *>> ByName;
  llvm::DenseMap<const Word *, Reference *> ByUse;
};

} // namespace ttidy::migrate

#endif

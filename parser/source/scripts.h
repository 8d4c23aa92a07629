#pragma once

#include "parser/js/values.h"
#include "parser/source/block.h"

#include <unordered_set>

namespace vuescope {

/// What a module gives under a name. `default` is its default export, and `*` the module as a whole.
struct Import {
    QString module;
    QString name;
};

/// The scripts of one file, parsed, and what their names stand for. The file's text must outlive it.
class Scripts {
public:
    /// Blocks that are no scripts are passed over.
    Scripts(const QString &file, const std::vector<Block> &blocks);
    Q_DISABLE_COPY_MOVE(Scripts)
    ~Scripts() = default;

    const js::Constants &constants() const { return m_constants; }
    std::span<const js::Tree> trees() const { return m_trees; }
    /// The tree of `<script setup>`, or null.
    const js::Tree *setup() const { return m_setup; }

    template <typename Visit> void forEachNode(Visit visit) const
    {
        for (const js::Tree &tree : m_trees) {
            js::forEachNode(*tree.root, visit);
        }
    }

    /// Whether `node` is Vue itself, or a constructor that was made from it.
    bool isVue(const js::Node *node) const;
    /// Where a value comes from if it is imported: by name, by `require`, or lazily by a function with `import()`.
    std::optional<Import> importOf(const js::Node *node) const;

    /// The value that the file exports as `name`, or else the imports among which it may be.
    struct Export {
        const js::Node *value = nullptr;
        std::vector<Import> candidates{};
    };
    Export exportNamed(const QString &name) const;

    /// Like Constants::valueOf, and follows the name of a function or a class to its declaration too.
    const js::Node *valueOf(const js::Node *node) const;

private:
    std::vector<js::Tree> parseAll(const QString &file, const std::vector<Block> &blocks);
    void noteDeclarations(const js::Tree &tree);
    bool isNameOfVue(const js::Node &node) const;
    std::optional<Import> loadedBy(const js::Node &node) const;

    Arena m_arena{size_t{1} << 16U};
    std::vector<js::Tree> m_trees;
    js::Constants m_constants;
    const js::Tree *m_setup = nullptr;
    /// By the name that reads or declares it.
    QHash<const js::Node *, const js::Binding *> m_bindings;
    QHash<const js::Node *, Import> m_imports;
    std::unordered_set<Text> m_namesOfVue{u"Vue"};
};

/// The function's own `return`, or its body if that is an expression. Null for any other node.
const js::Node *resultOf(const js::Node *function);
/// The argument at `index`, or null.
const js::Node *argumentOf(const js::Node &call, int index);
/// The name by which a function or a method is called, or an empty string.
QString calleeNameOf(const js::Node &call);

} // namespace vuescope

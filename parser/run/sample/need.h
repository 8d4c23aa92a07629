#pragma once

#include "parser/js/evaluate.h"

#include <deque>
#include <unordered_map>

namespace vuescope::sample {

/// What a template asks of one value.
struct Need {
    /// Of two that are asked for, the later in this list wins.
    enum class Type : uint8_t { Any, Flag, Style, Characters, Number, Function, Object, List };

    Type type = Type::Any;
    /// What it is called, from which a text is made.
    QString name{};
    /// What a loop calls it.
    QString alias{};
    /// A method of strings is called on it.
    bool isText = false;
    /// The first outcome that a condition asks for.
    std::optional<bool> isTruthy{};
    /// The first literal that a condition compares it with.
    std::optional<js::Value> wanted{};
    /// In the order in which they are first read.
    std::vector<Need *> members{};
    /// A list's item, or a member with a computed key.
    Need *item = nullptr;
    /// What gives such keys.
    std::vector<const Need *> keys{};
    /// Set if it is called.
    Need *result = nullptr;

    /// It is turned into text somewhere.
    bool isShown = false;

    void require(Type other)
    {
        type = std::max(type, other);
        isShown = isShown || other == Type::Characters;
    }
};

/// Owns the needs of one template.
class Needs {
public:
    Need &root() { return m_all.front(); }
    const std::deque<Need> &all() const { return m_all; }
    Need &make(const QString &name)
    {
        m_all.emplace_back().name = name;
        return m_all.back();
    }
    Need &memberOf(Need &owner, const QString &name)
    {
        Need *&member = m_members[&owner][name];
        if (member == nullptr) {
            owner.require(Need::Type::Object);
            member = owner.members.emplace_back(&make(name));
        }
        return *member;
    }
    Need &itemOf(Need &owner) { return *(owner.item = owner.item != nullptr ? owner.item : &make(owner.name)); }
    Need &resultOf(Need &callee)
    {
        callee.require(Need::Type::Function);
        return *(callee.result = callee.result != nullptr ? callee.result : &make(callee.name));
    }

private:
    std::deque<Need> m_all{1};
    std::unordered_map<const Need *, std::unordered_map<QString, Need *>> m_members;
};

} // namespace vuescope::sample

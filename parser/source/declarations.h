#pragma once

#include "parser/source/scripts.h"

namespace vuescope {

/// Something that a script offers to a template.
struct Member {
    /// `Model` names the prop that `v-model` binds. `Setup` is a name from `setup()` or `<script setup>`.
    enum class Sort : uint8_t { Component, Filter, Model, Prop, Data, Computed, Method, Injection, Setup };

    Sort sort;
    QString name;
    /// That of the name.
    Range range;
    /// Null where it has none.
    const js::Node *value = nullptr;

    bool isVariable() const { return sort >= Sort::Prop; }
};

/// What one component declares itself, as far as that can be told without running it.
struct Declarations {
    QString name;
    std::vector<Member> members;
    /// Its mixins and what it extends, the one that wins first.
    std::vector<const js::Node *> bases;
};

/// `component` is an object of options, a call that takes one, or a class. It may be null.
Declarations declarationsOf(const Scripts &scripts, const js::Node *component);

/// The options or the class within `component`, or else `component` itself.
const js::Node *definitionWithin(const Scripts &scripts, const js::Node *component);

/// The top-level names of `<script setup>`, and the props that it defines.
std::vector<Member> setupMembersOf(const Scripts &scripts);

/// What the scripts register for all templates: components, filters, and what they put on `Vue.prototype`.
std::vector<Member> globalMembersOf(const Scripts &scripts);

} // namespace vuescope

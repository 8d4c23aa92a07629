#include "parser/run/sample/defaults.h"

#include "parser/source/component_sites.h"
#include "parser/source/declarations.h"

namespace vuescope::sample {
namespace {

/// The code that gives a member its first value, or null.
const js::Node *initializerOf(const Scripts &scripts, const Member &member)
{
    const js::Node *value = scripts.valueOf(member.value);
    if (member.sort == Member::Sort::Prop) {
        value = scripts.valueOf(scripts.constants().propertyOf(value, u"default"));
        return resultOf(value) != nullptr ? scripts.valueOf(resultOf(value)) : value;
    }
    if (value != nullptr && isAmong(viewOf(calleeNameOf(*value)), {u"ref", u"shallowRef", u"reactive"})) {
        return scripts.valueOf(argumentOf(*value, 0));
    }
    return member.sort == Member::Sort::Data || member.sort == Member::Sort::Setup ? value : nullptr;
}

/// `withDefaults(defineProps<…>(), { … })`.
void addTypedDefaults(const Scripts &scripts, std::vector<Member> &members)
{
    scripts.forEachNode([&](const js::Node &node) {
        const js::Node *const given = calleeNameOf(node) == u"withDefaults" ? argumentOf(node, 1) : nullptr;
        for (const js::Node &entry : given != nullptr ? given->children() : js::Node::Siblings()) {
            if (const js::Node *const value = entry.child(js::Role::Value); value != nullptr && js::keyOf(entry)) {
                members.push_back(
                    {Member::Sort::Data, *js::keyOf(entry), {}, resultOf(value) != nullptr ? resultOf(value) : value});
            }
        }
    });
}

} // namespace

Defaults literalDefaultsOf(const FileAnalysis &file, const AnalyzedTemplate &entry)
{
    const std::shared_ptr<const Scripts> parsed = file.scripts();
    const Scripts &scripts = *parsed;
    std::vector<Member> members = declarationsOf(scripts, componentOwning(scripts, entry.owner)).members;
    if (entry.owner.isEmpty() && scripts.setup() != nullptr) {
        std::ranges::move(setupMembersOf(scripts), std::back_inserter(members));
        addTypedDefaults(scripts, members);
    }
    Defaults defaults;
    for (const Member &member : members) {
        const js::Node *const code = initializerOf(scripts, member);
        if (const auto value = code != nullptr ? js::evaluate(textIn(file.text, rangeOf(*code))) : std::nullopt) {
            defaults[member.name] = *value;
        }
    }
    return defaults;
}

} // namespace vuescope::sample

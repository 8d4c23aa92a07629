#pragma once

#include "parser/js/tree.h"
#include "parser/run/sample/need.h"
#include "parser/view/view.h"

#include <QVarLengthArray>

namespace vuescope::sample {

/// Reads what expressions do with the names in them, and notes that in the needs.
class ExpressionNeeds {
public:
    /// The needs of the values that an expression may give. Empty where it gives none of the data's.
    using Values = QVarLengthArray<Need *, 2>;

    ExpressionNeeds(const View &view, Needs &needs) : m_view(view), m_needs(needs) {}

    Values read(const js::Node *node);
    Values read(const js::Node *node, Need::Type type);
    /// Asks for data that gives the condition this outcome.
    Values readCondition(const js::Node *node, bool outcome = true);
    void readClasses(const js::Node *node);
    void readStyle(const js::Node *node);
    /// Returns the items of what a loop goes over.
    Values readItems(const js::Node *node);

    /// Brings a list of parameters into scope. The first stands for `values`.
    void declare(const js::Node *parameters, const Values &values);
    size_t scopeSize() const { return m_scope.size(); }
    void leaveScope(size_t size) { m_scope.resize(size); }

private:
    Values readWithin(const js::Node &node);
    Values readName(Text name);
    Values readMember(const js::Node &node);
    Values readCall(const js::Node &node);
    std::optional<Values> readBuiltInCall(const js::Node &call, const Values &owners, const QString &method);
    void readOperands(const js::Node &node);
    void readComparison(const js::Node &node, bool outcome);
    void bind(const js::Node &pattern, const Values &values);
    Values membersOf(const Values &owners, const QString &name);
    Values itemsOf(const Values &lists);

    const View &m_view;
    Needs &m_needs;
    std::vector<std::pair<Text, Values>> m_scope;
    int m_depth = 0;
};

/// Goes through a template, and notes what it asks of its data.
void collectNeeds(const View &view, Needs &needs);

} // namespace vuescope::sample

// Where a document is treated otherwise than graphql and graphql-jit would by themselves.
import {
  BREAK,
  getNamedType,
  OverlappingFieldsCanBeMergedRule,
  specifiedRules,
  TypeInfo,
  visit,
  visitWithTypeInfo,
  type DocumentNode,
  type GraphQLError,
  type ValidationRule,
} from 'graphql';
import { schema } from './schema.ts';

/**
 * The specification bars one name from having two types even in different members of a union, so a script
 * could not ask for `checks` of every kind of seat at once. An answer is only ever one member, so that is allowed.
 */
const mergeableWithinOneType: ValidationRule = (context) =>
  OverlappingFieldsCanBeMergedRule(
    Object.assign(Object.create(context), {
      reportError(error: GraphQLError) {
        if (/are different fields|have differing arguments/.test(error.message)) context.reportError(error);
      },
    }),
  );

export const RULES = specifiedRules.map((rule) =>
  rule === OverlappingFieldsCanBeMergedRule ? mergeableWithinOneType : rule,
);

/** graphql-jit reads a JSON literal once, with no variables, and so would drop the `$v` of `{ value: $v }`. */
export function isCompilable(document: DocumentNode): boolean {
  const types = new TypeInfo(schema);
  let compilable = true;
  const visitor = {
    Variable() {
      // Within JSON, a field has no type.
      compilable = (getNamedType(types.getInputType())?.name ?? 'JSON') !== 'JSON';
      return compilable ? undefined : BREAK;
    },
  };
  visit(document, visitWithTypeInfo(types, visitor));
  return compilable;
}

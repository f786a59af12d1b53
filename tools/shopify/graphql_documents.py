"""Every GraphQL document that Deskhand sends. Page sizes keep each under Shopify's limit of 1,000 points."""

from tools.shopify.paging import PAGE_INFO, Connection

_MONEY = "{ presentmentMoney { amount } }"
_UNITS = "quantity lineItem { id }"
_SUGGESTED = f"suggestedTransactions {{ parentTransaction {{ id }} amountSet {_MONEY} }}"
_ERRORS = "userErrors { message }"
_JOURNAL_NAME = 'namespace: "deskhand", key: "remedies"'
_JOURNAL = f"metafield({_JOURNAL_NAME}) {{ value compareDigest }}"
_DRAFT = f"id ready tags totalPriceSet {_MONEY} order {{ name }}"

_LINES = Connection(
    "Order",
    "lineItems",
    20,
    f"""id title sku quantity currentQuantity unfulfilledQuantity requiresShipping
    product {{ id tags }} variant {{ id selectedOptions {{ name value }} }}
    originalUnitPriceSet {_MONEY}
    discountAllocations {{ allocatedAmountSet {_MONEY} }}
    taxLines {{ priceSet {_MONEY} }}""",
)
_SHIPPING = Connection("Order", "shippingLines", 2, f"discountedPriceSet {_MONEY}")
_SHIPPED = Connection("Fulfillment", "fulfillmentLineItems", 20, f"id {_UNITS}")
_REFUNDED = Connection("Refund", "refundLineItems", 20, _UNITS)
_REFUNDED_SHIPPING = Connection("Refund", "refundShippingLines", 2, f"subtotalAmountSet {_MONEY}")
_PAYOUTS = Connection("Refund", "transactions", 4, f"id kind status amountSet {_MONEY}")
_RETURNED = Connection(
    "Return",
    "returnLineItems",
    7,
    """id quantity unprocessedQuantity returnReasonNote
    ... on ReturnLineItem { fulfillmentLineItem { id lineItem { id } } }""",
)
_EXCHANGED = Connection("Return", "exchangeLineItems", 7, "id variantId unprocessedQuantity lineItems { id }")
_RETURNS = Connection("Order", "returns", 4, f"id status createdAt {_RETURNED} {_EXCHANGED}")
_WORK = Connection("Order", "fulfillmentOrders", 4, "status requestStatus")
_VARIANTS = Connection("Product", "variants", 50, "id sku price availableForSale selectedOptions { name value }")

CONNECTIONS = (
    _LINES,
    _SHIPPING,
    _SHIPPED,
    _REFUNDED,
    _REFUNDED_SHIPPING,
    _PAYOUTS,
    _RETURNED,
    _EXCHANGED,
    _RETURNS,
    _WORK,
    _VARIANTS,
)

_ORDER = f"""
    id name confirmationNumber email processedAt cancelledAt taxesIncluded presentmentCurrencyCode
    displayFinancialStatus totalOutstandingSet {_MONEY}
    cancellation {{ staffNote }}
    customer {{ id defaultEmailAddress {{ emailAddress }} }}
    {_JOURNAL}
    shippingAddress {{ name company phone address1 address2 city provinceCode zip countryCodeV2 }}
    originalTotalPriceSet {{ presentmentMoney {{ amount }} shopMoney {{ amount }} }}
    disputes {{ status }}
    transactions {{ id kind status gateway manualPaymentGateway parentTransaction {{ id }} amountSet {_MONEY} }}
    fulfillments {{
        id status displayStatus createdAt estimatedDeliveryAt deliveredAt trackingInfo {{ company number url }}
        {_SHIPPED}
    }}
    refunds {{ id note processedAt return {{ id }} {_REFUNDED} {_REFUNDED_SHIPPING} {_PAYOUTS} }}
    {_LINES} {_SHIPPING} {_RETURNS} {_WORK}"""

_PRODUCT = f"""
    id title description vendor productType tags status publishedAt onlineStoreUrl
    featuredMedia {{ preview {{ image {{ url }} }} }} {_VARIANTS}"""

ORDER = f"query($id: ID!) {{ order(id: $id) {{ {_ORDER} }} }}"

ORDERS = f"""query($search: String!, $first: Int!, $after: String) {{
    shop {{ orderNumberFormatPrefix orderNumberFormatSuffix }}
    orders(query: $search, first: $first, after: $after, sortKey: PROCESSED_AT, reverse: true) {{
        {PAGE_INFO} nodes {{ {_ORDER} }}
    }}
}}"""

PRODUCTS = f"""query($after: String) {{
    products(query: "status:active published_status:published", first: 100, after: $after) {{
        {PAGE_INFO} nodes {{ {_PRODUCT} }}
    }}
}}"""

PRODUCTS_BY_ID = f"query($ids: [ID!]!) {{ nodes(ids: $ids) {{ ... on Product {{ {_PRODUCT} }} }} }}"

POLICIES = "{ shop { shopPolicies { title body url } } }"

CUSTOMER = "query($id: ID!) { customer(id: $id) { defaultEmailAddress { emailAddress } } }"

INSTALLATION = """{
    shop { currencyCode customerAccountsV2 { customerAccountsVersion } }
    currentAppInstallation { accessScopes { handle } }
}"""

CANCEL = """mutation($id: ID!, $note: String!) {
    orderCancel(
        orderId: $id, reason: CUSTOMER, restock: true, notifyCustomer: true, staffNote: $note,
        refundMethod: {originalPaymentMethodsRefund: true}
    ) { jobResult { id status errors { message } } userErrors: orderCancelUserErrors { message } }
}"""

CANCEL_JOB = "query($id: ID!) { node(id: $id) { ... on OrderCancelJobResult { id status errors { message } } } }"

SUGGESTED_REFUND = f"""query($id: ID!, $lines: [RefundLineItemInput!], $everything: Boolean) {{ order(id: $id) {{
    suggestedRefund(refundLineItems: $lines, suggestFullRefund: $everything) {{ {_SUGGESTED} }}
}} }}"""

REFUND = f"""mutation($input: RefundInput!, $key: String!) {{
    refundCreate(input: $input) @idempotent(key: $key) {{ {_ERRORS} }}
}}"""

OPEN_RETURN = f"mutation($input: ReturnInput!) {{ returnCreate(returnInput: $input) {{ {_ERRORS} }} }}"

RETURN_OUTCOME = f"""query(
    $id: ID!, $returned: [SuggestedOutcomeReturnLineItemInput!]!, $exchanged: [SuggestedOutcomeExchangeLineItemInput!]!
) {{ return(id: $id) {{
    suggestedFinancialOutcome(returnLineItems: $returned, exchangeLineItems: $exchanged) {{
        financialTransfer {{ ... on RefundReturnOutcome {{ amount {_MONEY} {_SUGGESTED} }} }}
    }}
}} }}"""

PROCESS_RETURN = f"""mutation($input: ReturnProcessInput!) {{
    returnProcess(input: $input) {{ return {{ status }} {_ERRORS} }}
}}"""

CLOSE_RETURN = f"mutation($id: ID!) {{ returnClose(id: $id) {{ {_ERRORS} }} }}"

UPDATE_ORDER = f"mutation($input: OrderInput!) {{ orderUpdate(input: $input) {{ {_ERRORS} }} }}"

BEGIN_EDIT = f"""mutation($id: ID!) {{ orderEditBegin(id: $id) {{
    calculatedOrder {{
        id lineItems(first: 250) {{ pageInfo {{ hasNextPage }} nodes {{ id editableQuantity variant {{ id }} }} }}
    }}
    {_ERRORS}
}} }}"""

SET_QUANTITY = f"""mutation($id: ID!, $line: ID!, $quantity: Int!) {{
    orderEditSetQuantity(id: $id, lineItemId: $line, quantity: $quantity, restock: true) {{ {_ERRORS} }}
}}"""

ADD_VARIANT = f"""mutation($id: ID!, $variant: ID!, $quantity: Int!) {{
    orderEditAddVariant(id: $id, variantId: $variant, quantity: $quantity, allowDuplicates: true) {{ {_ERRORS} }}
}}"""

EDITED_BALANCE = f"query($id: ID!) {{ node(id: $id) {{ ... on CalculatedOrder {{ totalOutstandingSet {_MONEY} }} }} }}"

COMMIT_EDIT = f"""mutation($id: ID!, $note: String!) {{
    orderEditCommit(id: $id, staffNote: $note, notifyCustomer: false) {{ {_ERRORS} }}
}}"""

SAVE_JOURNAL = f"""mutation($id: ID!, $value: String!, $digest: String) {{
    metafieldsSet(
        metafields: [{{ownerId: $id, {_JOURNAL_NAME}, type: "json", value: $value, compareDigest: $digest}}]
    ) {{ metafields {{ compareDigest }} {_ERRORS} }}
}}"""

CREDITS = f"""query($id: ID!, $currency: String!) {{ customer(id: $id) {{
    storeCreditAccounts(first: 10, query: $currency) {{ nodes {{
        transactions(first: 100, sortKey: CREATED_AT, reverse: true) {{ nodes {{
            ... on StoreCreditAccountCreditTransaction {{ id event amount {{ amount currencyCode }} }}
        }} }}
    }} }}
    orders(first: 100, reverse: true) {{ nodes {{ name {_JOURNAL} }} }}
}} }}"""

CREDIT = f"""mutation($id: ID!, $amount: MoneyInput!) {{
    storeCreditAccountCredit(id: $id, creditInput: {{creditAmount: $amount, notify: true}}) {{
        storeCreditAccountTransaction {{ id }} {_ERRORS}
    }}
}}"""

STOCK = """query($ids: [ID!]!) { nodes(ids: $ids) { ... on ProductVariant {
    id availableForSale inventoryPolicy inventoryQuantity inventoryItem { tracked } product { status publishedAt }
} } }"""

DRAFT = f"query($id: ID!) {{ draftOrder(id: $id) {{ {_DRAFT} }} }}"

DRAFTS = (
    f"query($search: String!) {{ draftOrders(query: $search, first: 10, reverse: true) {{ nodes {{ {_DRAFT} }} }} }}"
)

CREATE_DRAFT = f"""mutation($input: DraftOrderInput!) {{
    draftOrderCreate(input: $input) {{ draftOrder {{ {_DRAFT} }} {_ERRORS} }}
}}"""

COMPLETE_DRAFT = f"mutation($id: ID!) {{ draftOrderComplete(id: $id) {{ draftOrder {{ {_DRAFT} }} {_ERRORS} }} }}"

DELETE_DRAFT = f"mutation($id: ID!) {{ draftOrderDelete(input: {{id: $id}}) {{ {_ERRORS} }} }}"

"""Calls through the Stripe SDK: throttling, and what each failure says about the outcome."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import ParamSpec

import stripe

from tools.providers import OutcomeUnknown, ProviderError, Refused, Unauthorised, Unavailable
from tools.stripe.records import Json
from tools.throttling import Throttled, patiently

P = ParamSpec("P")
Call = Callable[P, Awaitable[stripe.StripeObject]]


class Missing(Refused):
    """Stripe has no record with that id."""


class Forbidden(Unauthorised):
    """The key is good, but restricted from this."""


class StripeClient:
    def __init__(self, secret_key: str, base_url: str | None, setting: str) -> None:
        """`setting` is how error messages name the key. This loads certificates and modules: call it off the loop."""
        self._setting = setting
        self._http = stripe.HTTPXClient(timeout=15)
        v1 = stripe.StripeClient(
            secret_key,
            base_addresses={"api": base_url or stripe.DEFAULT_API_BASE},
            http_client=self._http,
            max_network_retries=0,
        ).v1
        self.charges, self.refunds, self.customers = v1.charges, v1.refunds, v1.customers
        self.invoices, self.subscriptions, self.products = v1.invoices, v1.subscriptions, v1.products
        self.subscription_schedules = v1.subscription_schedules

    async def close(self) -> None:
        await self._http.close_async()  # type: ignore[no-untyped-call]

    async def read(self, call: Call[P], /, *args: P.args, **kwargs: P.kwargs) -> Json:
        return await patiently(lambda: self._send(partial(call, *args, **kwargs), Unavailable))

    async def write(self, call: Call[P], /, *args: P.args, **kwargs: P.kwargs) -> Json:
        return await patiently(lambda: self._send(partial(call, *args, **kwargs), OutcomeUnknown))

    async def _send(self, call: Call[[]], in_doubt: type[ProviderError]) -> Json:
        try:
            return (await call()).to_dict()
        except stripe.AuthenticationError:
            raise Unauthorised(f"Stripe refused the key. Check {self._setting}.") from None
        except stripe.PermissionError:  # Stripe's own message quotes part of the key
            raise Forbidden(
                f"Stripe: the key in {self._setting} lacks a permission; `deskhand check` names it."
            ) from None
        except stripe.RateLimitError:
            raise Throttled("Stripe") from None
        except (stripe.InvalidRequestError, stripe.CardError) as error:
            raise (Missing if error.code == "resource_missing" else Refused)(f"Stripe: {error.user_message}") from None
        except stripe.APIConnectionError as error:
            httpx = self._http.httpx
            never_sent = isinstance(error.__cause__, httpx.ConnectError | httpx.ConnectTimeout | httpx.PoolTimeout)
            cause = type(error.__cause__).__name__
            raise (Unavailable if never_sent else in_doubt)(f"The connection to Stripe failed ({cause})") from error
        except stripe.StripeError as error:  # a 500, or a key that another request has used or is still using
            raise in_doubt(f"Stripe answered {error.http_status}: {error.user_message}") from None

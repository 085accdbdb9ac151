const __vite__mapDeps=(i,m=__vite__mapDeps,d=(m.f||(m.f=["laterPages.css"])))=>i.map(i=>d[i]);
var e,t,n,r,i,a,o,s,c,l,u,d,f,p,m={},h=[],g=/acit|ex(?:s|g|n|p|$)|rph|grid|ows|mnc|ntw|ine[ch]|zoo|^ord|itera/i,_=Array.isArray;function v(e,t){for(var n in t)e[n]=t[n];return e}function y(e){e&&e.parentNode&&e.parentNode.removeChild(e)}function b(t,n,r){var i,a,o,s={};for(o in n)o==`key`?i=n[o]:o==`ref`?a=n[o]:s[o]=n[o];if(arguments.length>2&&(s.children=arguments.length>3?e.call(arguments,2):r),typeof t==`function`&&t.defaultProps!=null)for(o in t.defaultProps)s[o]===void 0&&(s[o]=t.defaultProps[o]);return x(t,s,i,a,null)}function x(e,r,i,a,o){var s={type:e,props:r,key:i,ref:a,__k:null,__:null,__b:0,__e:null,__c:null,constructor:void 0,__v:o??++n,__i:-1,__u:0};return o==null&&t.vnode!=null&&t.vnode(s),s}function S(){return{current:null}}function C(e){return e.children}function w(e,t){this.props=e,this.context=t}function T(e,t){if(t==null)return e.__?T(e.__,e.__i+1):null;for(var n;t<e.__k.length;t++)if((n=e.__k[t])!=null&&n.__e!=null)return n.__e;return typeof e.type==`function`?T(e):null}function E(e){if(e.__P&&e.__d){var n=e.__v,r=n.__e,i=[],a=[],o=v({},n);o.__v=n.__v+1,t.vnode&&t.vnode(o),ie(e.__P,o,n,e.__n,e.__P.namespaceURI,32&n.__u?[r]:null,i,r??T(n),!!(32&n.__u),a),o.__v=n.__v,o.__.__k[o.__i]=o,oe(i,o,a),n.__e=n.__=null,o.__e!=r&&D(o)}}function D(e){if((e=e.__)!=null&&e.__c!=null)return e.__e=e.__c.base=null,e.__k.some(function(t){if(t!=null&&t.__e!=null)return e.__e=e.__c.base=t.__e}),D(e)}function O(e){(!e.__d&&(e.__d=!0)&&r.push(e)&&!k.__r++||i!=t.debounceRendering)&&((i=t.debounceRendering)||a)(k)}function k(){try{for(var e,t=1;r.length;)r.length>t&&r.sort(o),e=r.shift(),t=r.length,E(e)}finally{r.length=k.__r=0}}function ee(e,t,n,r,i,a,o,s,c,l,u){var d,f,p,g,_,v,y=r&&r.__k||h,b=t.length;for(c=A(n,t,y,c,b),d=0;d<b;d++)(p=n.__k[d])!=null&&(f=p.__i!=-1&&y[p.__i]||m,p.__i=d,v=ie(e,p,f,i,a,o,s,c,l,u),g=p.__e,p.ref&&f.ref!=p.ref&&(f.ref&&le(f.ref,null,p),u.push(p.ref,p.__c||g,p)),_==null&&g!=null&&(_=g),4&p.__u?(c=te(p,c,e),f.__e&&(f.__e=null)):typeof p.type==`function`&&v!==void 0?c=v:g&&(c=g.nextSibling),p.__u&=-7);return n.__e=_,c}function A(e,t,n,r,i){var a,o,s,c,l,u=n.length,d=u,f=0;for(e.__k=Array(i),a=0;a<i;a++)(o=t[a])!=null&&typeof o!=`boolean`&&typeof o!=`function`?(typeof o==`string`||typeof o==`number`||typeof o==`bigint`||o.constructor==String?o=e.__k[a]=x(null,o,null,null,null):_(o)?o=e.__k[a]=x(C,{children:o},null,null,null):o.constructor===void 0&&o.__b>0?o=e.__k[a]=x(o.type,o.props,o.key,o.ref?o.ref:null,o.__v):e.__k[a]=o,c=a+f,o.__=e,o.__b=e.__b+1,s=null,(l=o.__i=j(o,n,c,d))!=-1&&(d--,(s=n[l])&&(s.__u|=2)),s==null||s.__v==null?(l==-1&&(i>u?f--:i<u&&f++),typeof o.type!=`function`&&(o.__u|=4)):l!=c&&(l==c-1?f--:l==c+1?f++:(l>c?f--:f++,o.__u|=4))):e.__k[a]=null;if(d)for(a=0;a<u;a++)(s=n[a])!=null&&!(2&s.__u)&&(s.__e==r&&(r=T(s)),ue(s,s));return r}function te(e,t,n){var r,i;if(typeof e.type==`function`){for(r=e.__k,i=0;r&&i<r.length;i++)r[i]&&(r[i].__=e,t=te(r[i],t,n));return t}e.__e!=t&&(t&&e.type&&!t.parentNode&&(t=T(e)),t=n.insertBefore(e.__e,t||null));do t&&=t.nextSibling;while(t!=null&&t.nodeType==8);return t}function j(e,t,n,r){var i,a,o,s=e.key,c=e.type,l=t[n],u=l!=null&&!(2&l.__u);if(l===null&&s==null||u&&s==l.key&&c==l.type)return n;if(r>+!!u){for(i=n-1,a=n+1;i>=0||a<t.length;)if((l=t[o=i>=0?i--:a++])!=null&&!(2&l.__u)&&s==l.key&&c==l.type)return o}return-1}function ne(e,t,n){t[0]==`-`?e.setProperty(t,n??``):e[t]=n==null?``:typeof n!=`number`||g.test(t)?n:n+`px`}function M(e,t,n,r,i){var a,o;e:if(t==`style`){if(typeof n==`string`)e.style.cssText=n;else{if(typeof r==`string`&&(e.style.cssText=r=``),r)for(t in r)n&&t in n||ne(e.style,t,``);if(n)for(t in n)r&&n[t]==r[t]||ne(e.style,t,n[t])}}else if(t[0]==`o`&&t[1]==`n`)a=t!=(t=t.replace(u,`$1`)),o=t.toLowerCase(),t=o in e||t==`onFocusOut`||t==`onFocusIn`?o.slice(2):t.slice(2),e.l||={},e.l[t+a]=n,n?r?n[l]=r[l]:(n[l]=d,e.addEventListener(t,a?p:f,a)):e.removeEventListener(t,a?p:f,a);else{if(i==`http://www.w3.org/2000/svg`)t=t.replace(/xlink(H|:h)/,`h`).replace(/sName$/,`s`);else if(t!=`width`&&t!=`height`&&t!=`href`&&t!=`list`&&t!=`form`&&t!=`tabIndex`&&t!=`download`&&t!=`rowSpan`&&t!=`colSpan`&&t!=`role`&&t!=`popover`&&t in e)try{e[t]=n??``;break e}catch{}typeof n==`function`||(n==null||!1===n&&t[4]!=`-`?e.removeAttribute(t):e.setAttribute(t,t==`popover`&&n==1?``:n))}}function re(e){return function(n){if(this.l){var r=this.l[n.type+e];if(n[c]==null)n[c]=d++;else if(n[c]<r[l])return;return r(t.event?t.event(n):n)}}}function ie(e,n,r,i,a,o,s,c,l,u){var d,f,p,m,g,b,x,S,E,D,O,k,A,te,j,ne,M=n.type;if(n.constructor!==void 0)return null;128&r.__u&&(l=!!(32&r.__u),o=[c=n.__e=r.__e]),(d=t.__b)&&d(n);e:if(typeof M==`function`){f=s.length;try{if(E=n.props,D=M.prototype&&M.prototype.render,O=(d=M.contextType)&&i[d.__c],k=d?O?O.props.value:d.__:i,r.__c?S=(p=n.__c=r.__c).__=p.__E:(D?n.__c=p=new M(E,k):(n.__c=p=new w(E,k),p.constructor=M,p.render=de),O&&O.sub(p),p.state||(p.state={}),p.__n=i,m=p.__d=!0,p.__h=[],p._sb=[]),D&&p.__s==null&&(p.__s=p.state),D&&M.getDerivedStateFromProps!=null&&(p.__s==p.state&&(p.__s=v({},p.__s)),v(p.__s,M.getDerivedStateFromProps(E,p.__s))),g=p.props,b=p.state,p.__v=n,m)D&&M.getDerivedStateFromProps==null&&p.componentWillMount!=null&&p.componentWillMount(),D&&p.componentDidMount!=null&&p.__h.push(p.componentDidMount);else{if(D&&M.getDerivedStateFromProps==null&&E!==g&&p.componentWillReceiveProps!=null&&p.componentWillReceiveProps(E,k),n.__v==r.__v||!p.__e&&p.shouldComponentUpdate!=null&&!1===p.shouldComponentUpdate(E,p.__s,k)){n.__v!=r.__v&&(p.props=E,p.state=p.__s,p.__d=!1),n.__e=r.__e,n.__k=r.__k,n.__k.some(function(e){e&&(e.__=n)}),h.push.apply(p.__h,p._sb),p._sb=[],p.__h.length&&s.push(p),c=T(r);break e}p.componentWillUpdate!=null&&p.componentWillUpdate(E,p.__s,k),D&&p.componentDidUpdate!=null&&p.__h.push(function(){p.componentDidUpdate(g,b,x)})}if(p.context=k,p.props=E,p.__P=e,p.__e=!1,A=t.__r,te=0,D)p.state=p.__s,p.__d=!1,A&&A(n),d=p.render(p.props,p.state,p.context),h.push.apply(p.__h,p._sb),p._sb=[];else do p.__d=!1,A&&A(n),d=p.render(p.props,p.state,p.context),p.state=p.__s;while(p.__d&&++te<25);p.state=p.__s,p.getChildContext!=null&&(i=v(v({},i),p.getChildContext())),D&&!m&&p.getSnapshotBeforeUpdate!=null&&(x=p.getSnapshotBeforeUpdate(g,b)),j=d!=null&&d.type===C&&d.key==null?se(d.props.children):d,c=ee(e,_(j)?j:[j],n,r,i,a,o,s,c,l,u),p.base=n.__e,n.__u&=-161,p.__h.length&&s.push(p),S&&(p.__E=p.__=null)}catch(e){if(s.length=f,n.__v=null,l||o!=null){if(e.then){for(n.__u|=l?160:128;c&&c.nodeType==8&&c.nextSibling;)c=c.nextSibling;o!=null&&(o[o.indexOf(c)]=null),n.__e=c}else if(o!=null)for(ne=o.length;ne--;)y(o[ne])}else n.__e=r.__e;n.__k??=r.__k||[],e.then||ae(n),t.__e(e,n,r)}}else o==null&&n.__v==r.__v?(n.__k=r.__k,n.__e=r.__e):c=n.__e=ce(r.__e,n,r,i,a,o,s,l,u);return(d=t.diffed)&&d(n),128&n.__u?void 0:c}function ae(e){e&&(e.__c&&(e.__c.__e=!0),e.__k&&e.__k.some(ae))}function oe(e,n,r){for(var i=0;i<r.length;i++)le(r[i],r[++i],r[++i]);t.__c&&t.__c(n,e),e.some(function(n){try{e=n.__h,n.__h=[],e.some(function(e){e.call(n)})}catch(e){t.__e(e,n.__v)}})}function se(e){return typeof e!=`object`||!e||e.__b>0?e:_(e)?e.map(se):e.constructor===void 0?v({},e):null}function ce(n,r,i,a,o,s,c,l,u){var d,f,p,h,g,v,b,x=i.props||m,S=r.props,C=r.type;if(C==`svg`?o=`http://www.w3.org/2000/svg`:C==`math`?o=`http://www.w3.org/1998/Math/MathML`:o||=`http://www.w3.org/1999/xhtml`,s!=null){for(d=0;d<s.length;d++)if((g=s[d])&&`setAttribute`in g==!!C&&(C?g.localName==C:g.nodeType==3)){n=g,s[d]=null;break}}if(n==null){if(C==null)return document.createTextNode(S);n=document.createElementNS(o,C,S.is&&S),l&&=(t.__m&&t.__m(r,s),!1),s=null}if(C==null)x===S||l&&n.data==S||(n.data=S);else{if(s=C==`textarea`&&S.defaultValue!=null?null:s&&e.call(n.childNodes),!l&&s!=null)for(x={},d=0;d<n.attributes.length;d++)x[(g=n.attributes[d]).name]=g.value;for(d in x)g=x[d],d==`dangerouslySetInnerHTML`?p=g:d==`children`||d in S||d==`value`&&`defaultValue`in S||d==`checked`&&`defaultChecked`in S||M(n,d,null,g,o);for(d in S)g=S[d],d==`children`?h=g:d==`dangerouslySetInnerHTML`?f=g:d==`value`?v=g:d==`checked`?b=g:l&&typeof g!=`function`||x[d]===g||M(n,d,g,x[d],o);if(f)l||p&&(f.__html==p.__html||f.__html==n.innerHTML)||(n.innerHTML=f.__html),r.__k=[];else if(p&&(n.innerHTML=``),ee(r.type==`template`?n.content:n,_(h)?h:[h],r,i,a,C==`foreignObject`?`http://www.w3.org/1999/xhtml`:o,s,c,s?s[0]:i.__k&&T(i,0),l,u),s!=null)for(d=s.length;d--;)y(s[d]);l&&C!=`textarea`||(d=`value`,C==`progress`&&v==null?n.removeAttribute(`value`):v!=null&&(v!==n[d]||C==`progress`&&!v||C==`option`&&v!=x[d])&&M(n,d,v,x[d],o),d=`checked`,b!=null&&b!=n[d]&&M(n,d,b,x[d],o))}return n}function le(e,n,r){try{if(typeof e==`function`){var i=typeof e.__u==`function`;i&&e.__u(),i&&n==null||(e.__u=e(n))}else e.current=n}catch(e){t.__e(e,r)}}function ue(e,n,r){var i,a;if(t.unmount&&t.unmount(e),(i=e.ref)&&(i.current&&i.current!=e.__e||le(i,null,n)),(i=e.__c)!=null){if(i.componentWillUnmount)try{i.componentWillUnmount()}catch(e){t.__e(e,n)}i.base=i.__P=i.__n=null}if(i=e.__k)for(a=0;a<i.length;a++)i[a]&&ue(i[a],n,r||typeof e.type!=`function`);r||y(e.__e),e.__c=e.__=e.__e=void 0}function de(e,t,n){return this.constructor(e,n)}e=h.slice,t={__e:function(e,t,n,r){for(var i,a,o;t=t.__;)if((i=t.__c)&&!i.__)try{if((a=i.constructor)&&a.getDerivedStateFromError!=null&&(i.setState(a.getDerivedStateFromError(e)),o=i.__d),i.componentDidCatch!=null&&(i.componentDidCatch(e,r||{}),o=i.__d),o)return i.__E=i}catch(t){e=t}throw e}},n=0,w.prototype.setState=function(e,t){var n=this.__s!=null&&this.__s!=this.state?this.__s:this.__s=v({},this.state);typeof e==`function`&&(e=e(v({},n),this.props)),e&&v(n,e),e!=null&&this.__v&&(t&&this._sb.push(t),O(this))},w.prototype.forceUpdate=function(e){this.__v&&(this.__e=!0,e&&this.__h.push(e),O(this))},w.prototype.render=C,r=[],a=typeof Promise==`function`?Promise.prototype.then.bind(Promise.resolve()):setTimeout,o=function(e,t){return e.__v.__b-t.__v.__b},k.__r=0,s=Math.random().toString(8),c=`__d`+s,l=`__a`+s,u=/(PointerCapture)$|Capture$/i,d=0,f=re(!1),p=re(!0);var fe,N,pe,me,he=0,ge=[],P=t,_e=P.__b,et=P.__r,tt=P.diffed,nt=P.__c,rt=P.unmount,it=P.__;function at(e,t){P.__h&&P.__h(N,e,he||t),he=0;var n=N.__H||(N.__H={__:[],__h:[]});return e>=n.__.length&&n.__.push({}),n.__[e]}function F(e){return he=1,ot(ht,e)}function ot(e,t,n){var r=at(fe++,2);if(r.t=e,!r.__c&&(r.__=[n?n(t):ht(void 0,t),function(e){var t=r.__N?r.__N[0]:r.__[0],n=r.t(t,e);t!==n&&(r.__N=[n,r.__[1]],r.__c.setState({}))}],r.__c=N,!N.__f)){var i=function(e,t,n){if(!r.__c.__H)return!0;var i=!1,o=r.__c.props!==e;if(r.__c.__H.__.some(function(e){if(e.__N){i=!0;var t=e.__[0];e.__=e.__N,e.__N=void 0,t!==e.__[0]&&(o=!0)}}),a){var s=a.call(this,e,t,n);return i?s||o:s}return!i||o};N.__f=!0;var a=N.shouldComponentUpdate,o=N.componentWillUpdate;N.componentWillUpdate=function(e,t,n){if(this.__e){var r=a;a=void 0,i(e,t,n),a=r}o&&o.call(this,e,t,n)},N.shouldComponentUpdate=i}return r.__N||r.__}function I(e,t){var n=at(fe++,3);!P.__s&&mt(n.__H,t)&&(n.__=e,n.u=t,N.__H.__h.push(n))}function L(e,t){var n=at(fe++,4);!P.__s&&mt(n.__H,t)&&(n.__=e,n.u=t,N.__h.push(n))}function R(e){return he=5,st(function(){return{current:e}},[])}function st(e,t){var n=at(fe++,7);return mt(n.__H,t)&&(n.__=e(),n.__H=t,n.__h=e),n.__}function ct(){var e=at(fe++,11);if(!e.__){for(var t=N.__v;t!==null&&!t.__m&&t.__!==null;)t=t.__;var n=t.__m||(t.__m=[0,0]);e.__=`P`+n[0]+`-`+n[1]++}return e.__}function lt(){for(var e;e=ge.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(ft),t.__h.some(pt),t.__h=[]}catch(n){t.__h=[],P.__e(n,e.__v)}}}P.__b=function(e){N=null,_e&&_e(e)},P.__=function(e,t){e&&t.__k&&t.__k.__m&&(e.__m=t.__k.__m),it&&it(e,t)},P.__r=function(e){et&&et(e),fe=0;var t=(N=e.__c).__H;t&&(pe===N?(t.__h=[],N.__h=[],t.__.some(function(e){e.__N&&(e.__=e.__N),e.u=e.__N=void 0})):(t.__h.some(ft),t.__h.some(pt),t.__h=[],fe=0)),pe=N},P.diffed=function(e){tt&&tt(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&(ge.push(t)!==1&&me===P.requestAnimationFrame||((me=P.requestAnimationFrame)||dt)(lt)),t.__H.__.some(function(e){e.u&&=(e.__H=e.u,void 0)})),pe=N=null},P.__c=function(e,t){t.some(function(e){try{e.__h.some(ft),e.__h=e.__h.filter(function(e){return!e.__||pt(e)})}catch(n){t.some(function(e){e.__h&&=[]}),t=[],P.__e(n,e.__v)}}),nt&&nt(e,t)},P.unmount=function(e){rt&&rt(e);var t,n=e.__c;n&&n.__H&&(n.__H.__.some(function(e){try{ft(e)}catch(e){t=e}}),n.__H=void 0,t&&P.__e(t,n.__v))};var ut=typeof requestAnimationFrame==`function`;function dt(e){var t,n=function(){clearTimeout(r),ut&&cancelAnimationFrame(t),setTimeout(e)},r=setTimeout(n,35);ut&&(t=requestAnimationFrame(n))}function ft(e){var t=N,n=e.__c;typeof n==`function`&&(e.__c=void 0,n()),N=t}function pt(e){var t=N;e.__c=e.__(),N=t}function mt(e,t){return!e||e.length!==t.length||t.some(function(t,n){return t!==e[n]})}function ht(e,t){return typeof t==`function`?t(e):t}var gt=[`backups.restore_game`,`backups.restore_notes`,`daily.play_sent_cards`,`daily.start`,`devices.merge`,`devices.offer`,`devices.switch`,`devices.switch_back`,`practice.answer_puzzle`,`progress.keep`,`score_pad.restore`,`score_pad.write`,`tables.open`,`tables.rematch`,`tables.visit`];function _t(e){"@babel/helpers - typeof";return _t=typeof Symbol==`function`&&typeof Symbol.iterator==`symbol`?function(e){return typeof e}:function(e){return e&&typeof Symbol==`function`&&e.constructor===Symbol&&e!==Symbol.prototype?`symbol`:typeof e},_t(e)}function en(e,t){if(_t(e)!=`object`||!e)return e;var n;if(typeof Symbol<`u`&&(n=e[Symbol.toPrimitive])!==void 0){var r=n.call(e,t||`default`);if(_t(r)!=`object`)return r;throw TypeError(`@@toPrimitive must return a primitive value.`)}return(t===`string`?String:Number)(e)}function tn(e,t,n){return(t=function(e){var t=en(e,`string`);return _t(t)==`symbol`?t:t+``}(t))in e?Object.defineProperty(e,t,{value:n,enumerable:!0,configurable:!0,writable:!0}):e[t]=n,e}var z=(e,t={})=>({id:e,facts:t}),nn=class extends Error{constructor(e){super(e.id),tn(this,`saying`,void 0),this.saying=e}};function rn(e){return e instanceof nn?e.saying:z(`fault-unexpected`,{detail:String(e)})}var an=`/api/dde62b7d`,on=410,sn={4404:`gone`,4410:`outdated`},cn=new AbortController,ln={isShared:!0,lasts:Promise.resolve(!0),outdated:new Promise(e=>cn.signal.addEventListener(`abort`,()=>e())),async call(e,t,n){if(cn.signal.aborted)throw new nn(z(`fault-updated`));let r=await fetch(`${an}/${e}`,{method:`POST`,headers:{"Content-Type":`application/json`},body:JSON.stringify(t),signal:n}).catch(()=>void 0);r?.status===on&&cn.abort();let i=await r?.json().catch(()=>void 0);if(!r?.ok||i===void 0)throw new nn(i?.error??z(`fault-unreachable`));return i},connect(e,t){let n=new WebSocket(`${location.origin.replace(`http`,`ws`)}${an}/tables/${e}`);return n.onopen=t.opened,n.onmessage=({data:e})=>t.update(JSON.parse(e)),n.onclose=({code:e})=>{sn[e]===`outdated`&&cn.abort(),t.broken(sn[e])},{send:e=>n.send(JSON.stringify(e)),close(){n.onopen=n.onmessage=n.onclose=null,n.close()}}}},un=class{constructor(e){this.value=e}valueOf(){return this.value}},B=class extends un{constructor(e=`???`){super(e)}toString(e){return`{${this.value}}`}},V=class extends un{constructor(e,t={}){super(e),this.opts=t}toString(e){if(e)try{return e.memoizeIntlObject(Intl.NumberFormat,this.opts).format(this.value)}catch(t){e.reportError(t)}return this.value.toString(10)}},dn=class e extends un{static supportsValue(t){if(typeof t==`number`||t instanceof Date)return!0;if(t instanceof un)return e.supportsValue(t.valueOf());if(`Temporal`in globalThis){let e=globalThis.Temporal;if(t instanceof e.Instant||t instanceof e.PlainDateTime||t instanceof e.PlainDate||t instanceof e.PlainMonthDay||t instanceof e.PlainTime||t instanceof e.PlainYearMonth)return!0}return!1}constructor(t,n={}){t instanceof e?(n={...t.opts,...n},t=t.value):t instanceof un&&(t=t.valueOf()),typeof t==`object`&&`calendarId`in t&&n.calendar===void 0&&(n={...n,calendar:t.calendarId}),super(t),this.opts=n}[Symbol.toPrimitive](e){return e===`string`?this.toString():this.toNumber()}toNumber(){let e=this.value;if(typeof e==`number`)return e;if(e instanceof Date)return e.getTime();if(`epochMilliseconds`in e)return e.epochMilliseconds;if(`toZonedDateTime`in e)return e.toZonedDateTime(`UTC`).epochMilliseconds;throw TypeError(`Unwrapping a non-number value as a number`)}toString(e){if(e)try{return e.memoizeIntlObject(Intl.DateTimeFormat,this.opts).format(this.value)}catch(t){e.reportError(t)}return typeof this.value==`number`||this.value instanceof Date?new Date(this.value).toISOString():this.value.toString()}},fn=100,pn=`⁨`,mn=`⁩`;function hn(e,t,n){return n===t||n instanceof V&&t instanceof V&&n.value===t.value||t instanceof V&&typeof n==`string`&&n===e.memoizeIntlObject(Intl.PluralRules,t.opts).select(t.value)}function gn(e,t,n){return t[n]?sr(e,t[n].value):(e.reportError(RangeError(`No default`)),new B)}function _n(e,t){let n=[],r=Object.create(null);for(let i of t)i.type===`narg`?r[i.name]=er(e,i.value):n.push(er(e,i));return{positional:n,named:r}}function er(e,t){switch(t.type){case`str`:return t.value;case`num`:return new V(t.value,{minimumFractionDigits:t.precision});case`var`:return tr(e,t);case`mesg`:return nr(e,t);case`term`:return rr(e,t);case`func`:return ir(e,t);case`select`:return ar(e,t);default:return new B}}function tr(e,{name:t}){let n;if(e.params){if(Object.prototype.hasOwnProperty.call(e.params,t))n=e.params[t];else return new B(`$${t}`)}else if(e.args&&Object.prototype.hasOwnProperty.call(e.args,t))n=e.args[t];else return e.reportError(ReferenceError(`Unknown variable: $${t}`)),new B(`$${t}`);if(n instanceof un)return n;switch(typeof n){case`string`:return n;case`number`:return new V(n);case`object`:if(dn.supportsValue(n))return new dn(n);default:return e.reportError(TypeError(`Variable type not supported: $${t}, ${typeof n}`)),new B(`$${t}`)}}function nr(e,{name:t,attr:n}){let r=e.bundle._messages.get(t);if(!r)return e.reportError(ReferenceError(`Unknown message: ${t}`)),new B(t);if(n){let i=r.attributes[n];return i?sr(e,i):(e.reportError(ReferenceError(`Unknown attribute: ${n}`)),new B(`${t}.${n}`))}return r.value?sr(e,r.value):(e.reportError(ReferenceError(`No value: ${t}`)),new B(t))}function rr(e,{name:t,attr:n,args:r}){let i=`-${t}`,a=e.bundle._terms.get(i);if(!a)return e.reportError(ReferenceError(`Unknown term: ${i}`)),new B(i);if(n){let t=a.attributes[n];if(t){e.params=_n(e,r).named;let n=sr(e,t);return e.params=null,n}return e.reportError(ReferenceError(`Unknown attribute: ${n}`)),new B(`${i}.${n}`)}e.params=_n(e,r).named;let o=sr(e,a.value);return e.params=null,o}function ir(e,{name:t,args:n}){let r=e.bundle._functions[t];if(!r)return e.reportError(ReferenceError(`Unknown function: ${t}()`)),new B(`${t}()`);if(typeof r!=`function`)return e.reportError(TypeError(`Function ${t}() is not callable`)),new B(`${t}()`);try{let t=_n(e,n);return r(t.positional,t.named)}catch(n){return e.reportError(n),new B(`${t}()`)}}function ar(e,{selector:t,variants:n,star:r}){let i=er(e,t);if(i instanceof B)return gn(e,n,r);for(let t of n)if(hn(e,i,er(e,t.key)))return sr(e,t.value);return gn(e,n,r)}function or(e,t){if(e.dirty.has(t))return e.reportError(RangeError(`Cyclic reference`)),new B;e.dirty.add(t);let n=[],r=e.bundle._useIsolating&&t.length>1;for(let i of t)if(typeof i==`string`)n.push(e.bundle._transform(i));else{if(e.placeables++,e.placeables>fn)throw e.dirty.delete(t),RangeError(`Too many placeables expanded: ${e.placeables}, max allowed is ${fn}`);r&&n.push(pn),n.push(er(e,i).toString(e)),r&&n.push(mn)}return e.dirty.delete(t),n.join(``)}function sr(e,t){return typeof t==`string`?e.bundle._transform(t):or(e,t)}var cr=class{constructor(e,t,n){this.dirty=new WeakSet,this.params=null,this.placeables=0,this.bundle=e,this.errors=t,this.args=n}reportError(e){if(!this.errors||!(e instanceof Error))throw e;this.errors.push(e)}memoizeIntlObject(e,t){let n=this.bundle._intls.get(e);n||(n={},this.bundle._intls.set(e,n));let r=JSON.stringify(t);return n[r]||(n[r]=new e(this.bundle.locales,t)),n[r]}};function lr(e,t){let n=Object.create(null);for(let[r,i]of Object.entries(e))t.includes(r)&&(n[r]=i.valueOf());return n}var ur=[`unitDisplay`,`currencyDisplay`,`useGrouping`,`minimumIntegerDigits`,`minimumFractionDigits`,`maximumFractionDigits`,`minimumSignificantDigits`,`maximumSignificantDigits`];function dr(e,t){let n=e[0];if(n instanceof B)return new B(`NUMBER(${n.valueOf()})`);if(n instanceof V)return new V(n.valueOf(),{...n.opts,...lr(t,ur)});if(n instanceof dn)return new V(n.toNumber(),{...lr(t,ur)});throw TypeError(`Invalid argument to NUMBER`)}var fr=[`dateStyle`,`timeStyle`,`fractionalSecondDigits`,`dayPeriod`,`hour12`,`weekday`,`era`,`year`,`month`,`day`,`hour`,`minute`,`second`,`timeZoneName`];function pr(e,t){let n=e[0];if(n instanceof B)return new B(`DATETIME(${n.valueOf()})`);if(n instanceof dn||n instanceof V)return new dn(n,lr(t,fr));throw TypeError(`Invalid argument to DATETIME`)}var mr=new Map;function hr(e){let t=Array.isArray(e)?e.join(` `):e,n=mr.get(t);return n===void 0&&(n=new Map,mr.set(t,n)),n}var gr=class{constructor(e,{functions:t,useIsolating:n=!0,transform:r=e=>e}={}){this._terms=new Map,this._messages=new Map,this.locales=Array.isArray(e)?e:[e],this._functions={NUMBER:dr,DATETIME:pr,...t},this._useIsolating=n,this._transform=r,this._intls=hr(e)}hasMessage(e){return this._messages.has(e)}getMessage(e){return this._messages.get(e)}addResource(e,{allowOverrides:t=!1}={}){let n=[];for(let r=0;r<e.body.length;r++){let i=e.body[r];if(i.id.startsWith(`-`)){if(t===!1&&this._terms.has(i.id)){n.push(Error(`Attempt to override an existing term: "${i.id}"`));continue}this._terms.set(i.id,i)}else{if(t===!1&&this._messages.has(i.id)){n.push(Error(`Attempt to override an existing message: "${i.id}"`));continue}this._messages.set(i.id,i)}}return n}formatPattern(e,t=null,n=null){if(typeof e==`string`)return this._transform(e);let r=new cr(this,n,t);try{return or(r,e).toString(r)}catch(e){if(r.errors&&e instanceof Error)return r.errors.push(e),new B().toString(r);throw e}}},_r=/^(-?[a-zA-Z][\w-]*) *= */gm,ei=/\.([a-zA-Z][\w-]*) *= */y,ti=/\*?\[/y,ni=/(-?[0-9]+(?:\.([0-9]+))?)/y,ri=/([a-zA-Z][\w-]*)/y,ii=/([$-])?([a-zA-Z][\w-]*)(?:\.([a-zA-Z][\w-]*))?/y,ai=/^[A-Z][A-Z0-9_-]*$/,oi=/([^{}\n\r]+)/y,si=/([^\\"\n\r]*)/y,ci=/\\([\\"])/y,li=/\\u([a-fA-F0-9]{4})|\\U([a-fA-F0-9]{6})/y,ui=/^\n+/,di=/ +$/,fi=/ *\r?\n/g,pi=/( *)$/,mi=/{\s*/y,hi=/\s*}/y,gi=/\[\s*/y,_i=/\s*] */y,ea=/\s*\(\s*/y,ta=/\s*->\s*/y,na=/\s*:\s*/y,ra=/\s*,?\s*/y,ia=/\s+/y,aa=class{constructor(e){this.body=[],_r.lastIndex=0;let t=0;for(;;){let n=_r.exec(e);if(n===null)break;t=_r.lastIndex;try{this.body.push(s(n[1]))}catch(e){if(e instanceof SyntaxError)continue;throw e}}function n(n){return n.lastIndex=t,n.test(e)}function r(n,r){if(e[t]===n)return t++,!0;if(r)throw new r(`Expected ${n}`);return!1}function i(e,r){if(n(e))return t=e.lastIndex,!0;if(r)throw new r(`Expected ${e.toString()}`);return!1}function a(n){n.lastIndex=t;let r=n.exec(e);if(r===null)throw SyntaxError(`Expected ${n.toString()}`);return t=n.lastIndex,r}function o(e){return a(e)[1]}function s(e){let t=l(),n=c();if(t===null&&Object.keys(n).length===0)throw SyntaxError(`Expected message value or attributes`);return{id:e,value:t,attributes:n}}function c(){let e=Object.create(null);for(;n(ei);){let t=o(ei),n=l();if(n===null)throw SyntaxError(`Expected attribute value`);e[t]=n}return e}function l(){let r;if(n(oi)&&(r=o(oi)),e[t]===`{`||e[t]===`}`)return u(r?[r]:[],1/0);let i=x();return i?r?u([r,i],i.length):(i.value=S(i.value,ui),u([i],i.length)):r?S(r,di):null}function u(r=[],i){for(;;){if(n(oi)){r.push(o(oi));continue}if(e[t]===`{`){r.push(d());continue}if(e[t]===`}`)throw SyntaxError(`Unbalanced closing brace`);let a=x();if(a)r.push(a),i=Math.min(i,a.length);else break}let a=r.length-1,s=r[a];typeof s==`string`&&(r[a]=S(s,di));let c=[];for(let e of r)e instanceof oa&&(e=e.value.slice(0,e.value.length-i)),e&&c.push(e);return c}function d(){i(mi,SyntaxError);let e=f();if(i(hi))return e;if(i(ta)){let t=h();return i(hi,SyntaxError),{type:`select`,selector:e,...t}}throw SyntaxError(`Unclosed placeable`)}function f(){if(e[t]===`{`)return d();if(n(ii)){let[,e,t,n=null]=a(ii);if(e===`$`)return{type:`var`,name:t};if(i(ea)){let r=p();if(e===`-`)return{type:`term`,name:t,attr:n,args:r};if(ai.test(t))return{type:`func`,name:t,args:r};throw SyntaxError(`Function names must be all upper-case`)}return e===`-`?{type:`term`,name:t,attr:n,args:[]}:{type:`mesg`,name:t,attr:n}}return _()}function p(){let n=[];for(;;){switch(e[t]){case`)`:return t++,n;case void 0:throw SyntaxError(`Unclosed argument list`)}n.push(m()),i(ra)}}function m(){let e=f();return e.type===`mesg`&&i(na)?{type:`narg`,name:e.name,value:_()}:e}function h(){let e=[],t=0,i;for(;n(ti);){r(`*`)&&(i=t);let n=g(),a=l();if(a===null)throw SyntaxError(`Expected variant value`);e[t++]={key:n,value:a}}if(t===0)return null;if(i===void 0)throw SyntaxError(`Expected default variant`);return{variants:e,star:i}}function g(){i(gi,SyntaxError);let e;return e=n(ni)?v():{type:`str`,value:o(ri)},i(_i,SyntaxError),e}function _(){if(n(ni))return v();if(e[t]===`"`)return y();throw SyntaxError(`Invalid expression`)}function v(){let[,e,t=``]=a(ni),n=t.length;return{type:`num`,value:parseFloat(e),precision:n}}function y(){r(`"`,SyntaxError);let n=``;for(;;)if(n+=o(si),e[t]===`\\`)n+=b();else{if(r(`"`))return{type:`str`,value:n};throw SyntaxError(`Unclosed string literal`)}}function b(){if(n(ci))return o(ci);if(n(li)){let[,e,t]=a(li),n=parseInt(e||t,16);return n<=55295||57344<=n?String.fromCodePoint(n):`�`}throw SyntaxError(`Unknown escape sequence`)}function x(){let n=t;switch(i(ia),e[t]){case`.`:case`[`:case`*`:case`}`:case void 0:return!1;case`{`:return C(e.slice(n,t))}return e[t-1]===` `&&C(e.slice(n,t))}function S(e,t){return e.replace(t,``)}function C(e){return new oa(e.replace(fi,`
`),pi.exec(e)[1].length)}}},oa=class{constructor(e,t){this.value=e,this.length=t}},sa=globalThis.navigator?.languages??[],ca=sa[0]===`en-XA`,la=ca?`el`:sa.find(e=>/^en\b/.test(e))??`en-GB`,ua=ca?e=>e.replace(/<.*?>|A[♣♦♥♠]|([aeiouy])/gi,(e,t)=>t?`${t}́${t.toLowerCase()}́`.normalize():e):e=>e,da=1e4,fa=new Map;function pa(e,t){let n=e.name+JSON.stringify(t);return fa.has(n)||fa.set(n,new e(la,t)),fa.get(n)}function H(e,t={}){let n=Math.abs(e)>=da;return/^\d+$/.test(`${e}`)&&!n&&!Object.keys(t).length?`${e}`:pa(Intl.NumberFormat,{useGrouping:n,...t}).format(e).replace(`-`,`−`)}var ma=e=>({minimumFractionDigits:e,maximumFractionDigits:e}),ha=(e,t=1)=>H(e,ma(t)),ga=(e,t=0)=>H(e,{style:`percent`,...ma(t)}),_a=(e,t=0)=>H(e,{signDisplay:`exceptZero`,...ma(t)});function eo(e,t=`and`){return t===`comma`?e.join(`, `):pa(Intl.ListFormat,{type:t===`or`?`disjunction`:`conjunction`}).format(e)}var to=(e,t)=>e.toLocaleString(la,t),[no,ro,io]=[`﷐`,`﷑`,`﷒`],ao=/<(\/?)([a-z-]+)>|(10|[2-9AJQK])([♣♦♥♠])/g,oo=/\ufdd0([^\ufdd1]*)\ufdd1|\ufdd2/g,so=`♣♦♥♠`,co=`CDHS`;function lo(e){let t=e.charAt(0).replace(`T`,`10`)+so[co.indexOf(e.charAt(1))];return no+e+ro+t+io}var uo=e=>e.replace(ao,(e,t,n,r,i)=>n?t?io:no+n+ro:lo(r.replace(`10`,`T`)+co[so.indexOf(i)])),fo=e=>e.replace(oo,``),po=e=>e.replace(/[\ufdd0-\ufdd2]/g,``);function mo(e){let t=[[]],n=0;for(let{0:r,1:i,index:a}of e.matchAll(oo))if(t[0]?.push(e.slice(n,a)),n=a+r.length,i){let e=[];t[0]?.push({tag:i,inside:e}),t.unshift(e)}else t.length>1&&t.shift();return t[0]?.push(e.slice(n)),t.at(-1)??[]}var ho=class extends V{constructor(...e){super(...e),tn(this,`toString`,()=>H(this.value,this.opts))}},go=class extends un{constructor(...e){super(...e),tn(this,`toString`,()=>this.value.join(` `))}},_o=e=>e instanceof go?e.value:String(e).split(` `).filter(Boolean),es=e=>([t],{digits:n})=>e(Number(t),n?.valueOf()),ts=(function(){let e=typeof document<`u`&&document.createElement(`link`).relList;return e&&e.supports&&e.supports(`modulepreload`)?`modulepreload`:`preload`})(),ns=function(e){return`/static/`+e},rs={},is={},as=function(e){return e.pathname.endsWith(`.css`)},os=function(e,t,n){if(t in e)return e[t];let r=n();if(!r){e[t]=void 0;return}let i=r.then(()=>{e[t]=void 0},n=>{throw delete e[t],n});return e[t]=i,i},ss=function(e,t,n){let r=Promise.resolve();if(t&&t.length>0){let e,i=document.querySelector(`meta[property=csp-nonce]`),a=i?.nonce||i?.getAttribute(`nonce`);r=function(e){return Promise.all(e.map(e=>Promise.resolve(e).then(e=>({status:`fulfilled`,value:e}),e=>({status:`rejected`,reason:e}))))}(t.map(t=>{var r;t=ns(t,n);let i=(r=t,import.meta.resolve?new URL(import.meta.resolve(r)):new URL(r,import.meta.url)),o=as(i);return os(rs,i.href,()=>{if(e===void 0){e={all:new Set,styles:new Set};let t=document.getElementsByTagName(`link`);for(let n=t.length-1;n>=0;n--){let r=t[n];e.all.add(r.href),r.rel===`stylesheet`&&e.styles.add(r.href)}}let t=o?e.styles:e.all,n=o?is[i.href]:void 0;if(!n&&t.has(i.href))return;let r=document.createElement(`link`);if(r.rel=o?`stylesheet`:ts,o||(r.as=`script`),r.crossOrigin=``,r.href=i.href,a&&r.setAttribute(`nonce`,a),n&&delete is[i.href],n?.isConnected?n.replaceWith(r):document.head.appendChild(r),o)return new Promise((e,t)=>{let n=a=>{r.removeEventListener(`load`,n),r.removeEventListener(`error`,n),a.type===`error`?(is[i.href]=r,t(Error(`Unable to preload CSS for ${i}`))):e(a)};r.addEventListener(`load`,n),r.addEventListener(`error`,n)})})}).filter(e=>e!==void 0))}function i(e){let t=new Event(`vite:preloadError`,{cancelable:!0});if(t.payload=e,window.dispatchEvent(t),!t.defaultPrevented)throw e}return r.then(t=>{for(let e of t||[])e.status===`rejected`&&i(e.reason);return e().catch(i)})},cs=/[\u0590-\u08ff\u200f\u202a-\u202e\u2066-\u2069\ufb1d-\ufdcf\ufe70-\ufefc]/,ls=new aa(`card-spoken = { $rank ->
    [A] ace
    [T] 10
    [J] jack
    [Q] queen
    [K] king
   *[other] { $rank }
  } of { $suit ->
    [C] clubs
    [D] diamonds
    [H] hearts
   *[S] spades
  }
common-try-again = Try again
common-reload = Reload
common-close = Close
common-cancel = Cancel
common-back = Back
common-next = Next
common-done = Done
common-home = Home
common-you = You
common-spoken-card = { CARD($card, form: "spoken") }
common-spoken-cards = { CARDS($cards, form: "spoken", join: "comma") }
common-today-at = Today, { $time }
common-yesterday-at = Yesterday, { $time }
common-player = Player
common-ticked = Done:
common-show-all = Show all { $count }
common-show-fewer = Show fewer
common-share = Share
common-copied = Copied.
common-copy-link = Copy the link
common-copy-link-by-hand = The link is selected: copy it from there.
common-game-name = Gin rummy
common-guest = Guest
frame-title = { $page } · ginrummy
frame-home = ginrummy home
frame-site = Site
frame-learn = Learn
frame-play = Play
frame-puzzles = Puzzles
frame-progress = Progress
frame-more = More
frame-rules = Rules
frame-score-pad = Score pad
frame-analyser = Analyser
frame-backup = Backup
frame-credits = Credits
frame-free = Free and open source. No adverts or sign-up.
frame-go-home = Go to the home page
frame-no-page = No such page
frame-no-page-why = There is nothing at this address.
frame-updated = This site has been updated
frame-updated-why = Reload the page to go on. Your games are safe.
frame-cannot-open = Can’t open this page
fault-unreachable = Can’t reach the server. Check your connection, and try again.
fault-updated = This site has been updated.
fault-restarting = ginrummy stopped, and is starting again. Nothing is lost: please try again.
fault-try-later = { $cause } Nothing is lost: please try again in a moment.
fault-unexpected = Something went wrong: { $detail }
fault-computer = The computer could not move. Reload the page to try again.
fault-crash = Something went wrong. Reload the page to try again.
fault-old-pad = An older score pad is still in this browser, but can’t be opened. { $cause }
glossary-big-gin = Big gin
glossary-big-gin-means = All eleven cards in <meld>melds</meld>, after you draw or take one. You discard nothing, and earn a bigger bonus.
glossary-box = Box
glossary-box-means = A bonus for each round that you won, added when the game is over. Only some rules have it.
glossary-captain = Captain
glossary-captain-means = In <chouette>Chouette</chouette>, the member of the team who plays this round for all of them.
glossary-chouette = Chouette
glossary-chouette-means = A way for three or more to play: one player against a team. The team’s members take turns, and change over when they lose a round.
glossary-coach = Coach
glossary-coach-means = The part of this site that gives hints, and goes over your moves after a game. It is a computer, and sees only the cards that you can see.
glossary-cutthroat = Cutthroat
glossary-cutthroat-means = A way for three to play, each for themselves. Two play a round while the third watches, and then takes the loser’s place.
glossary-dead-card = Dead card
glossary-dead-card-means = A card that you can no longer get, because it is buried in the <pile>pile</pile> or your opponent took it.
glossary-deadwood = Deadwood
glossary-deadwood-means = The total of your <loose>loose cards</loose>: those in no <meld>meld</meld>. An ace counts 1, a jack, queen or king 10, and the others their number. Lower is better.
glossary-discard = Discard
glossary-discard-means = To end your turn by putting one card face up on the <pile>pile</pile>.
glossary-draw = Draw
glossary-draw-means = To add the top card of the <stock>stock</stock> to your hand, without seeing it first.
glossary-fingerprint = Fingerprint
glossary-fingerprint-means = A short code worked out from a secret number. It gives nothing away, but shows later that the number was not changed.
glossary-game-file = Game file
glossary-game-file-means = A small file with all the moves of one game. You can keep it, send it, or open it later for a review.
glossary-gin = Gin
glossary-gin-means = A <knock>knock</knock> with no <deadwood>deadwood</deadwood> at all. It earns a bonus, and nothing can be <lay-off>laid off</lay-off> on it.
glossary-helpful-card = Helpful card
glossary-helpful-card-means = A card that you have not seen, and that would make or lengthen a <meld>meld</meld> in your hand. Books call these “outs”.
glossary-hollywood = Hollywood
glossary-hollywood-means = Three games scored at once. Your first win counts in game one, your second in games one and two, and later wins in all three.
glossary-knock = Knock
glossary-knock-means = To end the round by showing your hand. Your <deadwood>deadwood</deadwood> after the discard must be within the limit, which is usually 10.
glossary-lay-off = Lay off
glossary-lay-off-means = After your opponent <knock>knocks</knock>, to add your <loose>loose cards</loose> to their <meld>melds</meld>, so that those cards no longer count against you.
glossary-loose = Loose card
glossary-loose-means = A card that is in no <meld>meld</meld>. It counts towards your <deadwood>deadwood</deadwood>.
glossary-meld = Meld
glossary-meld-means = Three or more cards that belong together: a <set>set</set> or a <run>run</run>. No card can be in two melds.
glossary-oklahoma = Oklahoma
glossary-oklahoma-means = Rules in which the <upcard>upcard</upcard> sets the limit for knocking. If it is a 6, you need 6 <deadwood>deadwood</deadwood> or less.
glossary-pile = Pile
glossary-pile-means = The face-up discards. You may take the top one instead of drawing from the <stock>stock</stock>.
glossary-points-lost = Points lost
glossary-points-lost-means = How much less a move scores, on average, than the best move would. It measures your choices, and not your luck.
glossary-rating = Rating
glossary-rating-means = A number for how well somebody plays. Higher is stronger. Yours comes from the moves that you choose, and not from who won.
glossary-round = Round
glossary-round-means = The play from one deal until somebody <knock>knocks</knock>, or only two cards are left in the <stock>stock</stock>. A game is several rounds.
glossary-round-robin = Round robin
glossary-round-robin-means = A way for three or more to play: everyone plays one game against everyone else.
glossary-run = Run
glossary-run-means = Three or more cards in a row in one suit, such as 4♠ 5♠ 6♠. Aces are always low.
glossary-set = Set
glossary-set-means = Three or four cards of the same rank, such as 7♥ 7♦ 7♣.
glossary-shutout = Shutout
glossary-shutout-means = A game in which the loser scored nothing. Some rules give the winner extra for it.
glossary-stock = Stock
glossary-stock-means = The face-down cards that you draw from. When only two are left, the round ends with no winner.
glossary-undercut = Undercut
glossary-undercut-means = When the knocker’s opponent ends with the same <deadwood>deadwood</deadwood> or less. They score the difference and a bonus, and the knocker scores nothing.
glossary-upcard = Upcard
glossary-upcard-means = The card turned face up at the deal. Each player in turn may take it, or pass.
offline-download = Download
offline-downloading = Downloading ginrummy…
offline-getting-ready = Getting ginrummy ready…
offline-so-far = { DECIMAL($done) } of { DECIMAL($total) } MB
offline-nearly-done = Nearly done
offline-saved = <b>This site is saved on your device.</b> You can now play with no connection.
offline-ok = OK
offline-got-it = Got it
offline-install = Keep ginrummy on your home screen
offline-install-dock = Keep ginrummy in your Dock
offline-install-why = It opens with one tap, and works with no connection.
offline-install-by-sharing = Tap <b>Share</b>, then <b>Add to Home Screen</b>. { offline-install-or-lose }
offline-install-by-menu = Choose <b>File</b>, then <b>Add to Dock</b>. { offline-install-or-lose }
offline-install-or-lose = Otherwise Safari erases your games and score pads if you stay away for a week.
offline-install-bring = To bring what you have along, <a>save a backup</a> and restore it there.
offline-install-no = No, thanks
offline-install-yes = Add it
offline-update = Update
offline-update-offered = <b>A new version is ready.</b> Your games and progress stay as they are.
offline-update-opening = <b>A new version is ready.</b> Opening it…
offline-update-other-tabs = <b>Close your other tab first.</b> This site is open there too. Then try again.
offline-update-incomplete = <b>A new version is ready.</b> It needs a connection. Please try again when you have one.
offline-update-later = Later
offline-update-now = Update now
offline-updated = <b>You have the new version.</b> Your games and progress are as they were.
offline-cannot-run = This browser can’t run ginrummy
offline-cannot-run-why = It needs iOS or Safari 16.4, or a recent Chrome, Edge or Firefox, with Lockdown Mode off.
  You can still read the rules.
offline-play-online = Play online instead
offline-read-rules = Read the rules
offline-stopped = The download stopped
offline-stopped-why = Check your connection, and try again. Your games are safe.
offline-newer = There is a newer version
offline-newer-why = It has saved your games. Close every tab of ginrummy, and open it again with a connection.
offline-stopping = ginrummy keeps stopping
offline-stopping-why = Closing other tabs and apps may help. Every move that you saw is saved.
offline-unsaved = Games won’t be saved here
offline-unsaved-why = This browser does not let the site keep anything, as in some private windows. You can play, and
  <a>save a backup</a> before you leave.
home-title = Learn and play gin rummy
home-welcome = Gin rummy, from your very first card
home-welcome-lead = Learn in about seven minutes, then play. It is free, with no sign-up.
home-learn = Learn to play
home-keep-learning = Keep learning
home-know-rules = I know the rules
home-play = Play
home-play-note = Against the computer
home-friend = Play a friend
home-friend-note = Send them a link
home-friend-elsewhere = On our other site
home-friend-offline = With real cards
home-looking = Looking for your games…
home-continue = Continue
home-game-with = With { LIST($names) }
home-table = Table { $code }
home-other-copy = Also played on another device
home-waiting = Waiting for players
home-round-standing = { $standing ->
    [ahead] Round { $number }: you lead, { $mine } to { $theirs }
    [behind] Round { $number }: you trail, { $mine } to { $theirs }
    [tied] Round { $number }: tied at { $mine }
   *[start] Round { $number }: no score yet
  }
home-game-standing = { $standing ->
    [ahead] Game { $number }: you lead, { $mine } to { $theirs }
    [behind] Game { $number }: you trail, { $mine } to { $theirs }
    [tied] Game { $number }: tied at { $mine }
   *[start] Game { $number }: no score yet
  }
home-deal = Today’s deal
home-deal-unknown = The same cards for everybody.
home-deal-note = Three rounds against { $name }, a computer. Everybody gets the same cards.
home-deal-in-play = You have begun. Carry on where you stopped.
home-streak = { $days ->
   *[other] { $days }-day streak
  }
home-deal-scored = Today’s deal: you scored { SIGNED($points) }
home-deal-resigned = Today’s deal: you resigned
home-own-puzzles = Puzzles from your games
home-own-puzzles-note = { $count ->
    [one] { $count } moment when you had a better move.
   *[other] { $count } moments when you had a better move.
  }
home-puzzle = Today’s puzzle
home-puzzle-note = Look at the cards, and find the best move.
home-puzzle-solved = Solved. There is a new one tomorrow.
opponent-pip-habit = Misses cards on the pile
opponent-pip-tip = Pip won’t punish you. Build your <meld>melds</meld>, and <knock>knock</knock>.
opponent-magpie-habit = Hoards high cards
opponent-magpie-tip = <knock>Knock</knock> early, and catch Magpie with a handful of kings.
opponent-sunny-habit = Never watches your cards
opponent-sunny-tip = Take what you need from the <pile>pile</pile>. Sunny will <discard>discard</discard> more of it.
opponent-ginny-habit = Hunts for gin
opponent-ginny-tip =
  <knock>Knock</knock> early. Late in a round, Ginny is ready to <undercut>undercut</undercut> you.
opponent-penny-habit = Forgets after two turns
opponent-penny-tip = Wait a little, and Penny <discard>discards</discard> what you collect.
opponent-dash-habit = Knocks at once
opponent-dash-tip = <discard>Discard</discard> your high cards, and be ready to <undercut>undercut</undercut> Dash.
opponent-reynard-habit = Sets traps
opponent-reynard-tip = If Reynard <discard>discards</discard> a nine, don’t answer with a nine.
opponent-baron-habit = Plays on when able to knock
opponent-baron-tip =
  Baron’s hand may be better than it seems. <knock>Knock</knock> early, or with very little
  <deadwood>deadwood</deadwood>.
opponent-rex-habit = Lies in wait to undercut
opponent-rex-tip = Our strongest. Late in a round, play for <gin>gin</gin>.
variant-rules-standard = Standard rules
variant-rules-modern = Modern rules
variant-rules-classic = Classic rules
variant-rules-oklahoma = Oklahoma rules
variant-rules-straight = Straight rules
variant-rules-hollywood = Hollywood rules
variant-rules-house = House rules
variant-standard = Standard
variant-standard-note = The game that the tutorial teaches.
variant-modern = Modern
variant-modern-note = After the game, the winner adds 100 points, and each round won adds 25.
variant-classic = Classic
variant-classic-note =
  A bonus of 20 for <gin>gin</gin> and 10 for an <undercut>undercut</undercut>, with more after the game.
variant-oklahoma = Oklahoma
variant-oklahoma-note =
  The <upcard>upcard</upcard> sets the limit for <knock>knocking</knock>. If it is a spade, the round scores double.
variant-straight = Straight
variant-straight-note = No <knock>knocking</knock>: only <gin>gin</gin> ends a round.
variant-hollywood = Hollywood
variant-hollywood-note = Three games are scored at once. Win two.
variant-duel = Two players
variant-duel-note = The ordinary game: one against one.
variant-cutthroat = Cutthroat
variant-cutthroat-note = Two play a round while the third watches, and then takes the loser’s place.
variant-chouette = Chouette
variant-chouette-note = One player faces a team, whose members take turns, and change over after losing a round.
variant-partnership = Partnership
variant-partnership-note = Two teams play at once. The team that wins more in a round scores the difference.
variant-round-robin = Round robin
variant-round-robin-note = Everyone plays one game against everyone else.
variant-one-round = One round decides the game.
variant-target = { $target ->
    [one] The first to { $target } point wins.
   *[other] The first to { $target } points wins.
  }
variant-three-games = { $target ->
    [one] Three games to { $target } point run at once.
   *[other] Three games to { $target } points run at once.
  }
  Your first win counts in game one, your second in one and two, and later wins in every open game.
  { $playsOut ->
    [yes] All three are finished, and the greater total wins.
   *[no] Whoever wins two of them is the winner.
  }
variant-eleven-cards = The player who did not deal gets eleven cards, and starts by <discard>discarding</discard>.
variant-upcard-out-of-play = The <upcard>upcard</upcard> only sets the limit, and is out of play.
variant-gin-only = There is no <knock>knocking</knock>: only <gin>gin</gin> ends a round.
variant-knock-limit = You may <knock>knock</knock> when your <deadwood>deadwood</deadwood> is { $limit } or less.
variant-upcard-limit = { $isCapped ->
    [yes] The <upcard>upcard’s</upcard> value is the limit for <knock>knocking</knock>, up to { $limit }.
   *[no] The <upcard>upcard’s</upcard> value is the limit for <knock>knocking</knock>.
  }
  { $aceAllowsOne ->
    [yes] An ace means a limit of 1.
   *[no] An ace means <gin>gin</gin> only.
  }
variant-fiftieth-card =
  When the <stock>stock</stock> is down to two cards, the last discard may be taken, but only to <knock>knock</knock>.
variant-spade-doubles = If the <upcard>upcard</upcard> is a spade, the round scores double.
variant-gin-bonus = <gin>Gin</gin> earns a bonus of { $bonus }.
  { $hasBigGin ->
    [yes] <big-gin>Big gin</big-gin> earns { $bigBonus }.
   *[no] There is no <big-gin>big gin</big-gin>.
  }
variant-undercut-or-equal =
  If you knock and your opponent has the same <deadwood>deadwood</deadwood> or less, they score instead, with a
  bonus of { $bonus }. That is an <undercut>undercut</undercut>.
variant-undercut =
  If you knock and your opponent has less <deadwood>deadwood</deadwood>, they score instead, with a bonus of
  { $bonus }. That is an <undercut>undercut</undercut>. With equal deadwood, nobody scores.
variant-deal-alternates = Players take turns to deal.
variant-winner-deals = The winner of a round deals the next.
variant-loser-deals = The loser of a round deals the next.
variant-game-bonus = { $doubles ->
    [yes] After the game, the winner adds { $bonus }, or double that if nobody else has points or has won a round.
   *[no] After the game, the winner adds { $bonus }.
  }
variant-points-double = The winner’s points double if nobody else has points or has won a round.
variant-box-bonus = After the game, each round won adds { $bonus }.
variant-gin-boxes = <gin>Gin</gin> adds { $bonus } more.
variant-undercut-boxes = An <undercut>undercut</undercut> adds { $bonus } more.
variant-open-pile = You may look through the <pile>pile</pile>.
variant-closed-pile = Only the top card of the <pile>pile</pile> shows.
learn-title = Lessons
learn-lead = First the rules, and then how to win.
learn-tutorial = Tutorial
learn-lesson-number = Lesson { $number }
learn-minutes = { $minutes ->
    [one] { $minutes } min
   *[other] { $minutes } min
  }
learn-step = Step { $step } of { $steps }
learn-some-skipped = Some steps skipped
learn-keep-learning = Keep learning
learn-start-here = Start here
learn-start-lesson = Start the lesson
learn-strategy = Strategy
learn-finished-count = { $finished ->
    [one] { $finished } of { $lessons } finished
   *[other] { $finished } of { $lessons } finished
  }
learn-the-rules = The rules
learn-one-page = All on one page
learn-one-page-note = The whole game, with pictures and a glossary.
learn-cannot-open-lesson = Can’t open this lesson
learn-cannot-open-step = Can’t open this step
learn-no-such-lesson = There is no such lesson.
learn-no-such-step = This lesson has no such step.
learn-minutes-in-all = { $minutes ->
    [one] { $minutes } min in all
   *[other] { $minutes } min in all
  }
learn-progress = Progress
learn-restart = Restart this step
learn-skip = Skip this step
learn-next-step = Next step
learn-finish = Finish
learn-choose-a-group = Choose one of the groups.
learn-scores = You { $yours }, opponent { $theirs }
learn-limit = Knock up to { $limit }
learn-gin-only = Gin only
learn-doubled = Double points
learn-seat-kept = Your seat is kept for you.
learn-to-table = To the table
learn-back-to-table = Back to the table
learn-back-to-table-note = Your seat is waiting for you.
learn-can-play = You can play gin rummy!
learn-whole-game = Here are the seven things to remember.
learn-to-remember = Here is what to remember.
learn-lesson-finished = Lesson finished.
learn-skipped = { $steps ->
    [one] You skipped { $steps } step.
   *[other] You skipped { $steps } steps.
  }
learn-play-step = Play step { $step }: { $title }
learn-first-game = Play your first game
learn-first-game-note = A quick game to { $target }, with a gentle opponent and hints when you ask.
learn-all-lessons = All lessons
learn-read-rules = Read the full rules
learn-try-it = Try it in a game
learn-start-again = Start this lesson again
lesson-basics-title = Learn gin rummy
lesson-basics-summary = The rules from the very start: melds, turns, knocking and gin.
lesson-basics-recap-melds =
    A <b><meld>meld</meld></b> is a <set>set</set> of one rank or a <run>run</run> in one suit: three cards or
    more. Aces are low.
lesson-basics-recap-turn =
    On your <b>turn</b>, <draw>draw</draw> from the <stock>stock</stock> or take from the <pile>pile</pile>.
    Then <discard>discard</discard> one card.
lesson-basics-recap-no-winner = { $last_cards ->
    [one] If the <b><stock>stock</stock></b> gets down to { $last_cards } card, the <round>round</round> ends
        with no winner.
   *[other] If the <b><stock>stock</stock></b> gets down to { $last_cards } cards, the <round>round</round> ends
        with no winner.
  }
lesson-basics-recap-knock =
    Your <loose>loose cards</loose> add up to your <b><deadwood>deadwood</deadwood></b>. With { $limit } or less
    after your <discard>discard</discard>, you may <b><knock>knock</knock></b>.
lesson-basics-recap-gin =
    No <deadwood>deadwood</deadwood> at all is <b><gin>gin</gin></b>, for a bonus of { $gin_bonus }.
lesson-basics-recap-undercut =
    After a <knock>knock</knock>, the other player may <b><lay-off>lay off</lay-off></b>. With equal or less
    <deadwood>deadwood</deadwood>, they <b><undercut>undercut</undercut></b> and score instead.
lesson-basics-recap-watch =
    <b>Watch the <pile>pile</pile>.</b> What your opponent takes tells you what not to
    <discard>discard</discard>.
lesson-basics-deal = The deal
lesson-basics-deal-hand =
    Welcome! Gin rummy is a game for two. You each get a <b>hand</b> of ten cards. Yours is at the bottom, and
    your opponent’s is face down at the top.
lesson-basics-deal-stock =
    The rest of the deck lies face down: that is the <b><stock>stock</stock></b>. One card is turned up beside
    it, to start the <b><pile>pile</pile></b>.
lesson-basics-deal-aim =
    Sort your cards into matching groups before your opponent does. Each deal is a <b><round>round</round></b>
    that wins points, and the first to <b>{ $target }</b> wins the game.
lesson-basics-melds = Melds and deadwood
lesson-basics-melds-set =
    A matching group is called a <b><meld>meld</meld></b>. One kind is a <b><set>set</set></b>: three or four
    cards of the same rank, like your sevens.
lesson-basics-melds-run =
    The other kind is a <b><run>run</run></b>: three or more in a row, all in one suit. Aces are always low, so
    A‑2‑3 is a run but Q‑K‑A is not.
lesson-basics-melds-loose =
    Cards in no <meld>meld</meld> are <b><loose>loose cards</loose></b>, and they count against you. An ace
    counts 1, a jack, queen or king 10, and the others their number.
lesson-basics-melds-deadwood =
    Their total is your <b><deadwood>deadwood</deadwood></b>: { $sum } = <b>{ $deadwood }</b>. It is always
    shown under your hand. The lower, the better!
lesson-basics-spot = Spot the meld
lesson-basics-spot-task = Your turn to try. Only one of these three groups is a <meld>meld</meld>. <b>Which one?</b>
lesson-basics-spot-answer = Choose 8♣ 9♣ 10♣: three in a row, all clubs.
lesson-basics-spot-not-hearts =
    They are all hearts, but the ace is always low. It comes before the 2, and never after the king.
lesson-basics-spot-not-mixed =
    They are in a row, but a <run>run</run> needs one suit. The 6♠ is a spade between two diamonds.
lesson-basics-spot-done =
    Yes! 8♣ 9♣ 10♣ are in a row and in one suit, so they make a <run>run</run>. From here on, the table groups
    your <meld>melds</meld> for you.
lesson-basics-turn = One card in, one out
lesson-basics-turn-take =
    A turn starts with one new card. You <b><draw>draw</draw></b> a hidden one from the <stock>stock</stock>, or
    <b>take</b> the top of the <pile>pile</pile>. The 3♠ fits your <run>run</run>. <b>Take it.</b>
lesson-basics-turn-take-answer = Press <b>Take 3♠</b>, below your hand.
lesson-basics-turn-not-draw =
    The <stock>stock</stock> is a gamble, but the 3♠ is sure to help: it makes your <run>run</run> longer. Take
    it from the <pile>pile</pile>.
lesson-basics-turn-discard =
    Now <b><discard>discard</discard></b>: put one card on the <pile>pile</pile>, never the one you just took.
    Your highest <loose>loose card</loose> is usually best. <b>Choose it, then press Discard.</b>
lesson-basics-turn-discard-answer = Choose the K♦, which counts 10, then press <b>Discard</b>.
lesson-basics-turn-not-nine =
    Close! That leaves { $deadwood_after } <deadwood>deadwood</deadwood>. One of your <loose>loose cards</loose>
    counts even more than the 9♥.
lesson-basics-turn-done =
    Well played. Your <deadwood>deadwood</deadwood> is down to <b>{ $deadwood }</b>. That is a whole turn: one
    card in, one card out.
lesson-basics-knock = Knocking
lesson-basics-knock-intro =
    Here is a later hand. You drew the 6♥. When your <discard>discard</discard> leaves <b>{ $limit } or less</b>
    <deadwood>deadwood</deadwood>, you may end the round. That is called a <b><knock>knock</knock></b>.
lesson-basics-knock-task = Without the K♣ you have only { $deadwood_after }. <b>Choose the K♣, then press Knock.</b>
lesson-basics-knock-answer = Choose the K♣ just once, press <b>Knock</b>, and confirm.
lesson-basics-knock-not-discard =
    Right card! But a plain <discard>discard</discard> plays on, and gives your opponent time to catch up. Press
    <b>Knock</b> instead.
lesson-basics-knock-lay-off =
    Both hands go face up. Your opponent may <b><lay-off>lay off</lay-off></b>: add <loose>loose cards</loose>
    to your <meld>melds</meld>. Their 7♥ fits your <run>run</run>. That leaves them { $defender_deadwood }.
lesson-basics-knock-done = { $points ->
    [one] You score the difference in <deadwood>deadwood</deadwood>: their { $defender_deadwood } less your
        { $knocker_deadwood } is <b>{ $points } point</b>.
   *[other] You score the difference in <deadwood>deadwood</deadwood>: their { $defender_deadwood } less your
        { $knocker_deadwood } is <b>{ $points } points</b>.
  }
lesson-basics-gin = Going gin
lesson-basics-gin-task =
    You drew the 4♣. With the right <discard>discard</discard>, you have no <deadwood>deadwood</deadwood> at
    all. That is <b><gin>gin</gin></b>, the best way to end a round. <b>Go gin!</b>
lesson-basics-gin-answer = Choose the 9♥, your only loose card, then press <b>Gin</b>.
lesson-basics-gin-not-discard =
    Right card! But a plain <discard>discard</discard> plays on, and you would miss your bonus. Press <b>Gin</b>
    instead.
lesson-basics-gin-not-ace =
    That is only a <knock>knock</knock>: the 9♥ stays, for { $deadwood_after } <deadwood>deadwood</deadwood>,
    and you give up <gin>gin</gin>. Keep your clubs together.
lesson-basics-gin-not-four =
    That is only a <knock>knock</knock>: the 9♥ stays, for { $deadwood_after } <deadwood>deadwood</deadwood>,
    and you give up <gin>gin</gin>. The 4♣ belongs in your <run>run</run>.
lesson-basics-gin-score =
    Gin! Nothing may be <lay-off>laid off</lay-off> on a <gin>gin</gin> hand, not even their 7♠ or 5♣.
    { $points ->
      [one] You score their { $defender_deadwood } plus a bonus of { $bonus }: <b>{ $points } point</b>.
     *[other] You score their { $defender_deadwood } plus a bonus of { $bonus }: <b>{ $points } points</b>.
    }
lesson-basics-gin-big =
    Once in a while, all eleven cards <meld>meld</meld> and you need not <discard>discard</discard> at all. That
    is <b><big-gin>big gin</big-gin></b>, and its bonus is { $big_gin_bonus }.
lesson-basics-defend = Laying off
lesson-basics-defend-intro =
    This time your opponent <knock>knocks</knock>, with { $knocker_deadwood }. You have { $deadwood }, but don’t
    give up! You may <b><lay-off>lay off</lay-off></b>: add your <loose>loose cards</loose> to their
    <meld>melds</meld>.
lesson-basics-defend-task =
    Choose a <loose>loose card</loose>, then the <meld>meld</meld> that it fits. One card can make room for the
    next. <b>Lay off all you can, then press Done.</b>
lesson-basics-defend-answer =
    The 4♠ and 9♠ go on the spade run. The 10♠ goes after the 9♠, or with the tens. Then press <b>Done</b>.
lesson-basics-defend-done =
    An <b><undercut>undercut</undercut></b>! If your <deadwood>deadwood</deadwood> is equal to the knocker’s or
    lower, you score instead: the difference plus { $bonus }.
    { $points ->
      [one] That is <b>{ $points } point</b>.
     *[other] That is <b>{ $points } points</b>.
    }
lesson-basics-watch = Reading the pile
lesson-basics-watch-intro =
    One last skill. Your opponent’s cards are hidden, but the <pile>pile</pile> gives them away. Press Next, and
    <b>watch what they take</b>.
lesson-basics-watch-took =
    They took the 8♥ and discarded the K♠. So they want eights, or hearts near the 8♥. It seems they don’t need
    kings.
lesson-basics-watch-task =
    You drew the 2♦. Your two nines count the same, but one of them could help your opponent. <b>Discard the
    safer nine.</b>
lesson-basics-watch-answer = Discard the 9♣. It can’t join the 8♥ in any meld.
lesson-basics-watch-not-heart =
    Careful! They hold the 8♥, so your 9♥ could finish a <run>run</run> like one of these:
lesson-basics-watch-done =
    Just so. The 9♣ is no use with their 8♥, and the 9♥ stays safely with you. You are thinking like a
    gin rummy player already!
correction-nothing-to-play = There is nothing to play just now.
correction-choose-a-group = Choose one of the groups.
correction-better-move = That is allowed, but there is a better move here. Have another look.
correction-play-on = You may <knock>knock</knock>, but here you do better to play on. Choose a card to <discard>discard</discard>.
correction-end-the-round =
    Right card! But a plain <discard>discard</discard> plays on. This is the moment to end the round.
correction-safer-melds = Right card! Now look under <b>Other ways to knock</b> for a safer way to show it all.
correction-whole-melds =
    That way of showing your cards leaves more than { $least }. Keep your <meld>melds</meld> whole.
correction-shortens-run =
    Discarding the { CARD($card) } shortens your <run>run</run>, { CARDS($meld) }, and leaves { $left }
    <deadwood>deadwood</deadwood>. Choose a <loose>loose card</loose> instead.
correction-shortens-set =
    Discarding the { CARD($card) } shortens your <set>set</set>, { CARDS($meld) }, and leaves { $left }
    <deadwood>deadwood</deadwood>. Choose a <loose>loose card</loose> instead.
correction-breaks-run =
    Discarding the { CARD($card) } breaks your <run>run</run>, { CARDS($meld) }, and leaves { $left }
    <deadwood>deadwood</deadwood>. Choose a <loose>loose card</loose> instead.
correction-breaks-set =
    Discarding the { CARD($card) } breaks your <set>set</set>, { CARDS($meld) }, and leaves { $left }
    <deadwood>deadwood</deadwood>. Choose a <loose>loose card</loose> instead.
correction-too-low =
    The { CARD($card) } only counts { $value }, so discarding it leaves { $left } <deadwood>deadwood</deadwood>.
    Another card gets you down to { $least }.
correction-better-discard = Discarding the { CARD($card) } leaves { $left }, but there is a better move here.
correction-take-it =
    Look at the { CARD($card) } again. With it, you can get down to { $least } <deadwood>deadwood</deadwood>.
correction-fits-but-draw =
    The { CARD($card) } does fit, but here a hidden card from the <stock>stock</stock> offers you more.
correction-no-meld =
    The { CARD($card) } makes no <meld>meld</meld> for you, and your opponent would see you take it.
correction-other-melds = You can be left with less. Press Undo, and try your cards on other <meld>melds</meld>.
correction-more-to-lay-off =
    Not yet!
    { $cards ->
      [one] You can <lay-off>lay off</lay-off> { $cards } more card.
     *[other] You can <lay-off>lay off</lay-off> { $cards } more cards.
    }
    Look at both ends of each <run>run</run>.
table-passed = { $who ->
    [you] You passed up { CARD($card) }.
    [opponent] Your opponent passed up { CARD($card) }.
   *[name] { $name } passed up { CARD($card) }.
  }
table-took = { $who ->
    [you] You took { CARD($card) }.
    [opponent] Your opponent took { CARD($card) }.
   *[name] { $name } took { CARD($card) }.
  }
table-drew = { $who ->
    [you] You drew { CARD($card) }.
    [opponent] Your opponent drew { CARD($card) }.
   *[name] { $name } drew { CARD($card) }.
  }
table-drew-unseen = { $who ->
    [you] You drew a card.
    [opponent] Your opponent drew a card.
   *[name] { $name } drew a card.
  }
table-discarded = { $who ->
    [you] You discarded { CARD($card) }.
    [opponent] Your opponent discarded { CARD($card) }.
   *[name] { $name } discarded { CARD($card) }.
  }
table-took-and-discarded = { $who ->
    [you] You took { CARD($card) } and discarded { CARD($discard) }.
    [opponent] Your opponent took { CARD($card) } and discarded { CARD($discard) }.
   *[name] { $name } took { CARD($card) } and discarded { CARD($discard) }.
  }
table-drew-and-discarded = { $who ->
    [you] You drew { CARD($card) } and discarded { CARD($discard) }.
    [opponent] Your opponent drew { CARD($card) } and discarded { CARD($discard) }.
   *[name] { $name } drew { CARD($card) } and discarded { CARD($discard) }.
  }
table-drew-unseen-and-discarded = { $who ->
    [you] You drew a card and discarded { CARD($discard) }.
    [opponent] Your opponent drew a card and discarded { CARD($discard) }.
   *[name] { $name } drew a card and discarded { CARD($discard) }.
  }
table-knocked = { $who ->
    [you] You knocked.
    [opponent] Your opponent knocked.
   *[name] { $name } knocked.
  }
table-last-passed = Passed up { CARD($card) }
table-last-took = Took { CARD($card) }
table-last-drew = Drew { CARD($card) }
table-last-drew-unseen = Drew a card
table-last-discarded = Discarded { CARD($card) }
table-last-took-and-discarded = Took { CARD($card) }, discarded { CARD($discard) }
table-last-drew-and-discarded = Drew { CARD($card) }, discarded { CARD($discard) }
table-last-drew-unseen-and-discarded = Drew, discarded { CARD($discard) }
table-knocked-and-won = { $who ->
    [you] You knocked and won
    [opponent] Your opponent knocked and won
   *[name] { $name } knocked and won
  }
table-went-gin = { $who ->
    [you] You went gin!
    [opponent] Your opponent went gin!
   *[name] { $name } went gin!
  }
table-went-big-gin = { $who ->
    [you] You went big gin!
    [opponent] Your opponent went big gin!
   *[name] { $name } went big gin!
  }
table-you-undercut = You undercut them!
table-undercut-you = { $who ->
    [opponent] Your opponent undercut you!
   *[name] { $name } undercut you!
  }
table-undercut-other = { $name } undercut { $loser }!
table-scores = { $who ->
    [you] { $points ->
        [one] You score { $points } point.
       *[other] You score { $points } points.
      }
    [opponent] { $points ->
        [one] Your opponent scores { $points } point.
       *[other] Your opponent scores { $points } points.
      }
   *[name] { $points ->
        [one] { $name } scores { $points } point.
       *[other] { $name } scores { $points } points.
      }
  }
table-knocked-with = { $who ->
    [you] You knocked with <b>{ $deadwood }</b>
    [opponent] Your opponent knocked with <b>{ $deadwood }</b>
   *[name] { $name } knocked with <b>{ $deadwood }</b>
  }
table-stock-ran-out = <b>No winner.</b> The <stock>stock</stock> is down to two cards, so nobody scores.
table-nobody-drew = <b>No winner.</b> Nobody drew from the <stock>stock</stock>, so nobody scores.
table-call-knock = Knock!
table-call-gin = Gin!
table-call-big-gin = Big gin!
table-call-undercut = Undercut!
table-points = { $points ->
    [one] point
   *[other] points
  }
table-your-deadwood = your deadwood
table-their-deadwood = their deadwood
table-named-deadwood = { $name }’s deadwood
table-gin-bonus = <gin>gin bonus</gin>
table-big-gin-bonus = <big-gin>big gin bonus</big-gin>
table-undercut-bonus = <undercut>undercut bonus</undercut>
table-all-times = all × { $times }
table-spade-upcard = spade upcard
table-laid-off = { $count ->
   *[other] { $count } laid off
  }
table-is-playing = { $who ->
    [opponent] Your opponent is playing…
   *[name] { $name } is playing…
  }
table-is-laying-off = { $who ->
    [opponent] Your opponent is <lay-off>laying off</lay-off>…
   *[name] { $name } is <lay-off>laying off</lay-off>…
  }
table-last-chance =
    <b>The last chance.</b> Take the { CARD($top) } and <knock>knock</knock>, or pass, and nobody scores.
table-no-last-chance = The { CARD($top) } would not let you <knock>knock</knock>. <b>Pass</b>, and nobody scores.
table-take-or-pass = <b>Take the <upcard>upcard</upcard></b>, { CARD($top) }, or pass.
table-choose-lay-off = <b>Choose a card to <lay-off>lay off</lay-off></b>, then a <meld>meld</meld> for it.
table-nothing-to-lay-off = Nothing more helps. <b>Press Done.</b>
table-draw-or-take = <b>Your turn.</b> Draw, or take the { CARD($top) }.
table-draws-left = { $draws ->
    [one] Only { $draws } draw left!
   *[other] Only { $draws } draws left!
  }
table-both-passed = You both passed. <b>Draw from the <stock>stock</stock>.</b>
table-have-big-gin = All eleven cards <meld>meld</meld>. <b>You have <big-gin>big gin</big-gin>!</b>
table-have-gin = <b>You have <gin>gin</gin>!</b> Press Gin to end the round.
table-must-knock = You took the last discard, so <b><knock>knock</knock> now.</b>
table-can-knock = <b>You can <knock>knock</knock></b> with { $deadwood }, or <discard>discard</discard> and play on.
table-dealt-eleven = You were dealt eleven.
table-choose-discard = <b>Choose a card to <discard>discard</discard>.</b>
table-last-turn = This is the last turn!
table-choose-first = First choose a card from your hand.
table-fits-two = The { CARD($card) } fits two <meld>melds</meld>. Choose one of them.
table-nothing-to-undo = You have not <lay-off>laid off</lay-off> any card yet.
table-already-ended = This round has already ended.
table-gin-only = Only <gin>gin</gin> can end this round.
table-knock-on-your-turn = You can only <knock>knock</knock> on your own turn.
table-gin-on-your-turn = You can only go <gin>gin</gin> on your own turn.
table-draw-before-knock = Draw or take a card first. You <knock>knock</knock> as you discard.
table-draw-before-gin = Draw or take a card first. You go <gin>gin</gin> as you discard.
table-too-much-to-knock =
    To <knock>knock</knock> you need <deadwood>deadwood</deadwood> of { $limit } or less. Your best discard
    leaves { $least }.
table-too-much-for-gin =
    To go <gin>gin</gin> you need no <deadwood>deadwood</deadwood>. Your best discard leaves { $least }.
table-draw = Draw
table-pass = Pass
table-take = Take
table-take-card = Take { CARD($card) }
table-discard = Discard
table-discard-card = Discard { CARD($card) }
table-lay-off = Lay off
table-lay-off-card = Lay off { CARD($card) }
table-done = Done
table-undo = Undo
table-knock = Knock
table-gin = Gin
table-big-gin = Big gin
table-deadwood = Deadwood
table-stock = Stock <b>{ $count }</b>
table-pile = Pile
table-your-hand = Your hand
table-opponent = Opponent
table-set = set
table-run = run
table-new = new
table-see-pile = See pile
table-pile-title = The pile
table-pile-note = The face-up discards, newest first. Only the top one can be taken.
table-sort = Sort
table-sort-title = Sort your hand
table-sort-melds = By melds
table-sort-suit = By suit
table-sort-rank = By rank
table-sort-note = Or drag the cards into any order you like.
table-dealt = The cards are dealt.
table-deadwood-is = Your deadwood is { $deadwood }.
table-deadwood-after = Deadwood { $deadwood }, or { $after } after the { CARD($card, form: "spoken") }
table-stock-spoken = { $count ->
    [one] Stock, { $count } card
   *[other] Stock, { $count } cards
  }
table-pile-spoken = Pile, { CARD($top, form: "spoken") } on top
table-pile-empty = Pile, empty
table-hidden-cards = { $count ->
    [one] { $count } hidden card
   *[other] { $count } hidden cards
  }
table-lay-off-on = Lay off on { CARDS($meld, form: "spoken", join: "comma") }
table-in-set = in a set
table-in-run = in a run
table-just-drawn = new
table-knock-title = Knock with { $deadwood } deadwood?
table-go-gin-title = Go gin?
table-knock-shows = You discard the { CARD($card) } face down, and show:
table-knock-risk =
    You win if your opponent is left with more <deadwood>deadwood</deadwood> than you. If they have less,
    or usually the same, they <undercut>undercut</undercut> you and earn a bonus.
table-other-knocks = Other ways to knock
table-choose-knock = Choose what to discard and show
table-knock-way = Discard { CARD($card) }, leaving { $deadwood }
table-knock-with = Knock with { $deadwood }
table-go-gin = Go gin
table-go-big-gin = Go big gin
table-gin-title = You have gin!
table-big-gin-title = You have big gin!
table-gin-is-better = <b>You have <gin>gin</gin>.</b> It wins this round for certain, with a bonus.
table-big-gin-is-better = <b>You have <big-gin>big gin</big-gin>.</b> It wins this round, with a bonus.
table-gin-or-discard =
    <gin>Gin</gin> wins this round now, with a bonus. If you only discard the { CARD($card) }, the round goes on.
table-big-gin-or-discard =
    <big-gin>Big gin</big-gin> wins this round now, with a bonus. If you discard the { CARD($card) },
    the round goes on.
table-discard-anyway = Discard anyway
move-not-in-hand-shown = The { CARD($card) } is not in the hand shown.
move-in-two-melds = The { CARD($card) } can’t be in two <meld>melds</meld> at once.
move-not-a-meld = { CARDS($cards) } is not a <meld>meld</meld>. { move-what-a-meld-is }
move-empty-meld = An empty group is not a <meld>meld</meld>. { move-what-a-meld-is }
move-what-a-meld-is = A meld is three or more cards of one rank, or three or more in a row in one suit.
move-offer-first = The round starts with an offer: take the face-up card, or pass.
move-draw-first =
  Start your turn by drawing from the <stock>stock</stock> or taking the top card of the <pile>pile</pile>.
move-discard-next = You have drawn already. Now <discard>discard</discard> a card, or <knock>knock</knock>.
move-lay-off-next = Your opponent has knocked. <lay-off>Lay off</lay-off> what you can, then say you are done.
move-round-over = This round is over.
move-out-of-turn = It isn’t your turn yet.
move-not-held = You don’t hold the { CARD($card) }.
move-last-offer =
  The <stock>stock</stock> is down to two cards. Take the last discard to <knock>knock</knock>, or pass.
move-dealt-eleven = You were dealt eleven cards, so start by discarding one.
move-just-taken =
  You just took the { CARD($card) } from the <pile>pile</pile>, so you can’t discard it this turn.
move-both-passed = You both passed that card, so draw from the <stock>stock</stock>.
move-last-only-to-knock =
  The last discard may be taken only to <knock>knock</knock>, and the { CARD($card) } would not let you. Pass.
move-must-knock = You took the last discard, so you must <knock>knock</knock>.
move-does-not-fit = The { CARD($card) } doesn’t fit { CARDS($meld) }.
move-fits-no-meld = The { CARD($card) } doesn’t fit any of the knocker’s <meld>melds</meld>.
move-fits-two-melds = The { CARD($card) } fits two <meld>melds</meld>. Choose one.
move-no-big-gin = These rules have no <big-gin>big gin</big-gin>, so the knocker must discard a card.
move-not-big-gin =
  <big-gin>Big gin</big-gin> needs all eleven cards in <meld>melds</meld>, but that leaves out
  { CARDS($loose) }. Any other knock discards a card first.
move-over-limit =
  That leaves { $deadwood } <deadwood>deadwood</deadwood>. A <knock>knock</knock> needs { $limit } or less.
move-gin-only =
  That leaves { $deadwood } <deadwood>deadwood</deadwood>. Only <gin>gin</gin> can end this round.
move-game-over = The game is over.
move-round-not-over = Finish this round before dealing the next.
move-needs-card = “{ $verb }” takes one card, as in “{ $verb } KD”.
move-takes-no-card = “{ $verb }” takes no card.
move-shows-no-melds = “{ $verb }” shows no <meld>melds</meld>.
move-lays-nothing-off = “{ $verb }” puts no card on a <meld>meld</meld>.
move-unknown = “{ $text }” is not a move. Moves are: { LIST($verbs, join: "comma") }.
move-not-gin = That leaves { $deadwood }, so it is a <knock>knock</knock>, not <gin>gin</gin>.
move-none-to-judge = There are no more draws or discards to judge in this round.
move-not-theirs-to-judge = Only the player whose turn it is has moves to judge.
move-not-legal = “{ $move }” is not a legal move here.
move-nothing-to-guess = The hands are being shown, so there is nothing left to guess.
move-watcher = Only a player’s view can be analysed: a watcher has no hand.
house-rule-options = Options
house-rule-change = Change
house-rule-rules = Rules
house-rule-length = Length of the game
house-rule-one-round = One round
house-rule-to = To { $target }
house-rule-short = Short, to { $target }
house-rule-all = House rules
house-rule-all-changed = { $count ->
   *[other] House rules ({ $count } changed)
  }
house-rule-undo = Undo my changes
house-rule-range = Enter a whole number from { $least } to { $most }.
house-rule-play = The play
house-rule-play-note = How the <upcard>upcard</upcard>, <knock>knocking</knock> and the <pile>pile</pile> work.
house-rule-knock-limit = Knock limit, or 0 for gin only
house-rule-oklahoma = The upcard sets the knock limit
house-rule-ace-limit = An ace upcard allows a knock with 1
house-rule-eleven-cards = Whoever did not deal gets eleven cards, and discards first
house-rule-fiftieth-card = When the stock is down to two cards, the last discard may be taken to knock
house-rule-open-pile = Players may look through the pile
house-rule-dealer = Who deals next
house-rule-dealer-alternate = In turn
house-rule-dealer-winner = The winner
house-rule-dealer-loser = The loser
house-rule-round = Scoring a round
house-rule-round-note =
  What <gin>gin</gin>, <big-gin>big gin</big-gin> and an <undercut>undercut</undercut> are worth.
house-rule-gin-bonus = Gin bonus
house-rule-undercut-bonus = Undercut bonus
house-rule-equal-undercuts = Equal deadwood is an undercut
house-rule-big-gin = Big gin is allowed
house-rule-big-gin-bonus = Big gin bonus
house-rule-spade-doubles = A spade upcard doubles the round
house-rule-end = The end of the game
house-rule-end-note = Some players add <box>boxes</box>, or more for a <shutout>shutout</shutout>.
house-rule-target = Play to
house-rule-game-bonus = Game bonus, for the winner
house-rule-box = A box, for each round won
house-rule-gin-boxes = Extra boxes for gin
house-rule-undercut-boxes = Extra boxes for an undercut
house-rule-shutout = A shutout counts double
house-rule-shutout-scope = What a shutout doubles
house-rule-shutout-bonus = The bonus
house-rule-shutout-points = The points
house-rule-shutout-both = Both
house-rule-hollywood = Score three games at once
house-rule-plays-out = Finish all three, and the greater total wins
`),us=new gr(la,{useIsolating:!1,transform:e=>uo(ua(e.replaceAll(`
`,` `))),functions:function(e){let t=([t],{form:n,join:r})=>{let i=_o(t).map(t=>n?e(`${n}`,t):lo(t));return r?eo(i,r):i.join(` `)};return{CARD:t,CARDS:t,COUNT:([e])=>new ho(_o(e).length),LIST:([e],{join:t})=>eo(_o(e),t),DECIMAL:es(ha),PERCENT:es(ga),SIGNED:es(_a)}}((e,t)=>gs(`card-${e}`,{card:lo(t),rank:t.charAt(0),suit:t.charAt(1)}))});us.addResource(ls);var ds=e=>ls.body.map(({id:e})=>e).filter(t=>t.startsWith(e)),fs=!1;async function ps(){let{default:e}=await ss(async()=>{let{default:e}=await import(`./part-Bx-4dN5z.js`);return{default:e}},[]);fs||us.addResource(new aa(e)),fs=!0}function ms(e){return typeof e!=`object`||!e?!1:`facts`in e&&!us.hasMessage(e.id)||Object.values(e).some(ms)}async function hs(e){!fs&&ms(e)&&await ps().catch(()=>Promise.reject(new nn(z(`fault-unreachable`))))}function gs(e,t){let n=us.getMessage(e)?.value,r=n?[]:[Error(`missing`)],i=n?us.formatPattern(n,t,r):e;for(let t of r)console.error(`${e}: ${t.message}`);return i}function _s(e){return typeof e==`number`?new ho(e):typeof e==`boolean`?e?`yes`:`no`:typeof e==`string`?cs.test(e)?`⁨${po(e)}⁩`:po(e):`id`in e?ec(e):new go(e.map(e=>_s(e).toString()))}function ec(e){if(!(`id`in e))return e.map(ec).join(` `);let t=Object.entries(e.facts);return gs(e.id,Object.fromEntries(t.map(([e,t])=>[e,_s(t)])))}function U(e,t={}){return fo(ec(typeof e==`string`?{id:e,facts:t}:e))}var tc=!1,nc=Promise.resolve(),rc=e=>e.then(hs,e=>hs(rn(e))).then(()=>e);function W(e,t,n){let r=()=>rc(ln.call(e,t,n));if(tc||!gt.includes(e))return r();let i=nc.then(r);return nc=i.then(()=>tc=!0).catch(()=>{}),i}function ic(e,t){let n=t&&e+JSON.stringify(t),[r,i]=F({});return L(()=>{if(!t||r.key===n&&r.data)return;let a=new AbortController;return W(e,t,a.signal).then(e=>a.signal.aborted||i({key:n,data:e}),e=>a.signal.aborted||i({key:n,error:sc(e)})),()=>a.abort()},[n]),r.key===n?r:{}}async function*ac(e){let t=null;do{let n=await W(e,{before:t});yield n,(t=n.next)&&await oc()}while(t)}var oc=()=>new Promise(e=>setTimeout(e,21)),sc=e=>U(rn(e));function cc(e,t,n){let r=R(n);r.current=n,L(()=>{let n=e=>r.current(e);return e.addEventListener(t,n),()=>e.removeEventListener(t,n)},[e,t])}function lc(e,t){let[,n]=F({}),r=()=>n({});return cc(e,t,r),r}var uc=`ginrummy:1:`,dc=new Map,fc=new EventTarget,pc=[],mc=/^(lesson:[\w-]+|puzzles|puzzle-filter|me|settings|sort|explained|new-game|new-table|today)$/,hc=/^(lesson:|puzzles$)/,G=(e,t)=>JSON.stringify(e)===JSON.stringify(t);function gc(e){try{return{...dc.get(e)??JSON.parse(localStorage.getItem(uc+e)??`{}`)}}catch{return{}}}function _c(e,t){let{changedAt:n,...r}=gc(e);return{...t,...r}}function el(e){let t=[...dc.keys()];try{let e=Object.keys(localStorage).filter(e=>e.startsWith(uc));t.push(...e.map(e=>e.slice(11)))}catch{}let n=t.filter(t=>e.test(t));return Object.fromEntries(n.map(e=>[e,gc(e)]))}function tl(e,t){try{localStorage.setItem(uc+e,JSON.stringify(t)),dc.delete(e)}catch{dc.set(e,t)}fc.dispatchEvent(new Event(e));for(let t of pc)t(e)}var nl=e=>pc.push(e);function rl(e){dc.delete(e);try{localStorage.removeItem(uc+e)}catch{}}function il(e,t){let n=gc(e),r=Object.entries(t).filter(([e,t])=>!G(t,n[e]));if(!r.length)return;let i={...n,...t};if(mc.test(e)&&!hc.test(e)){i.changedAt={...n.changedAt};for(let[e]of r)i.changedAt[e]=Math.max(Date.now()/1e3,(i.changedAt[e]??0)+.001)}tl(e,i)}addEventListener(`storage`,({key:e})=>{e?.startsWith(uc)&&fc.dispatchEvent(new Event(e.slice(11)))});function al(e,t){lc(fc,e);let n=function(e,t){return he=8,st(function(){return e},t)}(t=>il(e,t),[e]);return[_c(e,t),n]}var ol=60,sl=[`order`,`deals`,`told`],cl=()=>_c(`visited`,{tables:[]}).tables;function ll(e){let t=[...new Set([e,...cl()])];tl(`visited`,{tables:t.slice(0,ol)});for(let e of t.slice(ol))for(let t of sl)rl(`${t}:${e}`)}var ul=`basics`,dl=()=>ic(`lessons.list`,{}),fl={step:0,inputs:[],finished:!1,done:null,rank:[0,0]},pl=({step:e,done:t})=>t??[...Array(e).keys()],ml=e=>_c(`lesson:${e}`,fl),hl=({step:e,inputs:t})=>[e,t];function gl(e){let[t,n]=al(`lesson:${e}`,fl),r=R({place:hl(t),jumps:0}),[,i]=F({});return G(r.current.place,hl(t))||(r.current={place:hl(t),jumps:r.current.jumps+1}),{progress:t,move:function(t){let a=ml(e);if(!G(r.current.place,hl(a)))return i({});let o=[...new Set([...pl(a),...t.done??[]])],s={...a,...t,done:o,finished:a.finished||!!t.finished};if(G(hl(s),hl(a)))return;r.current.place=hl(s);let[c=0,l=0]=a.rank;n({...s,rank:[Math.max(c,o.length),l+1]})},jumps:r.current.jumps}}var _l=`/static/`;function eu(e){return e}function tu(e){let{origin:t,pathname:n,search:r,hash:i}=e;if(t!==location.origin||!n.startsWith(`/`)||n.startsWith(_l))return null;let a=n.slice(0).replace(/index\.html$/,``);return`${a.replace(/\/$/,``)}${i.slice(1)}`,{path:a,search:r,hash:i}}var nu=8,ru=RegExp(`^[2-9A-HJKMNP-Z]{${nu}}$`),iu=5;function au(e){return e.replace(/(%[0-9a-f]{2})+/gi,e=>{let t=e.slice(1).split(`%`);return new TextDecoder().decode(Uint8Array.from(t,e=>Number.parseInt(e,16)))}).normalize(`NFKC`).replace(/\p{Cf}/gu,``)}var ou=e=>e.toUpperCase().match(/[\p{L}\p{N}]+/gu)??[];function su(e,t){let n=``;for(let r of e.slice(t,t+nu))n.length<nu&&(n+=r);return ru.test(n)?[n]:[]}function cu(e){let[,...t]=au(e).split(/\/t\//i),n=ou(au(e)),r=t.length?t.flatMap(e=>su(ou(e),0)):n.flatMap((e,t)=>su(n,t)),i=e=>Number(/\d/.test(e));return[...new Set(r)].sort((e,t)=>i(t)-i(e)).slice(0,iu)}var lu=e=>`${e.slice(0,4)}-${e.slice(4)}`;function uu(e){return au(e).match(/(?:#|^\s*)([\w-]{32})(?!\w)/)?.[1]}for(let e of document.querySelectorAll(`link[rel*=icon], [rel=manifest]`))e.setAttribute(`href`,e.href);var du=t.vnode;t.vnode=e=>{du?.(e);let{type:t,props:n}=e;if(typeof t!=`string`)return;let r=n;r.href&&=eu(r.href),r.src&&=eu(r.src)};var fu=()=>tu(location)??{path:`/`,search:``,hash:``},pu=e=>location.origin+eu(e);function mu(e){history.replaceState(history.state,``,eu(e))}function hu(e,{replace:t=!1}={}){history[t?`replaceState`:`pushState`](null,``,eu(e)),dispatchEvent(new PopStateEvent(`popstate`)),scrollTo(0,0)}async function gu(e){let{path:t}=fu(),{id:n}=await e;fu().path===t&&hu(`/t/${n}`)}addEventListener(`click`,e=>{let t=e.target instanceof Element?e.target.closest(`a`):null,n=e.metaKey||e.ctrlKey||e.shiftKey||e.altKey,r=t&&!t.hasAttribute(`download`)&&tu(t);!r||r.hash||n||(e.preventDefault(),hu(r.path+r.search))});function _u(){let{path:e,search:t,hash:n}=fu(),r=function(e){let[t]=/^\/t\//i.test(e)?cu(e):[];return t?`/t/${t}`:au(e).match(/^((?:\/[\w-]+)+)[^\p{L}\p{N}]*$/u)?.[1]??e}(e);return r!==e&&mu(r+t+n),r}function ed(){return lc(window,`popstate`),new URLSearchParams(fu().search)}function td(e){let t=lc(window,`popstate`);return{shown:history.state?.[e],open(n){history.pushState({...history.state,[e]:n},``),t(),scrollTo(0,0)},close:()=>history.back()}}function nd(e){I(()=>{document.title=U(`frame-title`,{page:e})},[e])}var rd={relaxed:1500,steady:850,quick:350,instant:0},id={smaller:.82,medium:1,larger:1.2},ad={deck:matchMedia(`(max-width: 599px), (max-height: 520px)`).matches?`large`:`classic`,cardSize:`medium`,pace:`steady`,sounds:!1,fourColours:!1,autoLayOff:!1,takeBacks:!1,tutor:!1,outs:!1,risks:!1,cardMap:!1};function od(){return al(`settings`,ad)}var sd=0;function K(e,n,r,i,a,o){n||={};var s,c,l=n;if(`ref`in l)for(c in l={},n)c==`ref`?s=n[c]:l[c]=n[c];var u={type:e,props:l,key:r,ref:s,__k:null,__:null,__b:0,__e:null,__c:null,constructor:void 0,__v:--sd,__i:-1,__u:0,__source:a,__self:o};if(typeof e==`function`&&(s=e.defaultProps))for(c in s)l[c]===void 0&&(l[c]=s[c]);return t.vnode&&t.vnode(u),u}var[cd,ld,ud]=[`#b3122e`,`#26477d`,`#9a6a10`],dd=(e,t)=>Array.from({length:e},(n,r)=>60+(r-(e-1)/2)*t);function fd({at:e,colour:t,size:n=1}){return K(`g`,{transform:`translate(${e}) scale(${n})`,fill:t,stroke:`#f5e7c3`,"stroke-width":`1.5`,children:[K(`path`,{d:`M-11 12c0-15 22-15 22 0z`}),K(`circle`,{cy:`-5`,r:`6.5`})]})}function pd({at:e,size:t=1}){return K(`g`,{transform:`translate(${e}) scale(${t})`,children:[K(`circle`,{r:`21`,fill:`#1b6c50`,stroke:`#5a381f`,"stroke-width":`3.5`}),K(`rect`,{x:`-11`,y:`-7`,width:`10`,height:`14`,rx:`1.5`,fill:`#c8354c`,stroke:`#fffaf0`}),K(`rect`,{x:`1`,y:`-7`,width:`10`,height:`14`,rx:`1.5`,fill:`#fffaf0`})]})}function md({x:e=60,y:t=60,size:n=1}){return K(C,{children:[K(pd,{at:[e,t],size:n}),K(fd,{at:[e,t-35*n],colour:ld,size:n}),K(fd,{at:[e,t+34*n],colour:cd,size:n})]})}function hd({players:e}){let t=Array.from({length:e},(t,n)=>{let r=2*Math.PI*n/e;return[60+39*Math.sin(r),60-39*Math.cos(r)]});return K(C,{children:[K(`path`,{d:t.flatMap((e,n)=>t.slice(n+1).map(t=>`M${e}L${t}`)).join(``),stroke:`#b3954e`,"stroke-width":`2`}),K(pd,{at:[60,60],size:.7}),t.map((t,n)=>K(fd,{at:t,colour:`hsl(${350+360*n/e} 62% 36%)`},n))]})}function gd(e,t){if(e===`round_robin`)return K(hd,{players:t});if(e===`partnership`){let e=1.75/(t/2);return dd(t/2,50*e).map(t=>K(md,{x:t,size:e},t))}return e===`cutthroat`?K(C,{children:[K(md,{x:50}),K(fd,{at:[95,64],colour:ud}),K(`path`,{d:`M93 46Q88 28 70 25m6-5-6 5 5 6`,fill:`none`,stroke:ud,"stroke-width":`2.5`})]}):e===`chouette`?K(C,{children:[Array.from({length:t-2},(e,t)=>{let n=(t%2?-1:1)*.58*(1+Math.floor(t/2));return[60+41*Math.sin(n),64-41*Math.cos(n)]}).map((e,t)=>K(fd,{at:e,colour:ld,size:.8},t)),K(md,{})]}):K(md,{size:1.08})}function _d({format:e,players:t}){return K(`svg`,{class:`portrait`,viewBox:`0 0 120 120`,"aria-hidden":`true`,children:[K(`circle`,{cx:`60`,cy:`60`,r:`61`,fill:`#f5e7c3`}),gd(e,t)]})}var ef=[0,500],tf={range:[0,10],needs:e=>e.box_bonus!==0,idle:0},nf=[{title:z(`house-rule-play`),note:z(`house-rule-play-note`),rules:[{name:`knock_limit`,label:z(`house-rule-knock-limit`),range:[0,10]},{name:`oklahoma`,label:z(`house-rule-oklahoma`)},{name:`oklahoma_ace_limit`,label:z(`house-rule-ace-limit`),needs:e=>e.oklahoma,idle:0},{name:`eleven_card_deal`,label:z(`house-rule-eleven-cards`)},{name:`fiftieth_card`,label:z(`house-rule-fiftieth-card`)},{name:`open_pile`,label:z(`house-rule-open-pile`)},{name:`next_dealer`,label:z(`house-rule-dealer`),choices:{alternate:z(`house-rule-dealer-alternate`),winner:z(`house-rule-dealer-winner`),loser:z(`house-rule-dealer-loser`)}}]},{title:z(`house-rule-round`),note:z(`house-rule-round-note`),rules:[{name:`gin_bonus`,label:z(`house-rule-gin-bonus`),range:ef},{name:`undercut_bonus`,label:z(`house-rule-undercut-bonus`),range:ef},{name:`tie_undercuts`,label:z(`house-rule-equal-undercuts`)},{name:`big_gin`,label:z(`house-rule-big-gin`)},{name:`big_gin_bonus`,label:z(`house-rule-big-gin-bonus`),range:ef,needs:e=>e.big_gin},{name:`spade_doubles`,label:z(`house-rule-spade-doubles`),needs:e=>e.oklahoma||!e.eleven_card_deal,idle:!1}]},{title:z(`house-rule-end`),note:z(`house-rule-end-note`),rules:[{name:`target`,label:z(`house-rule-target`),range:[1,1e3]},{name:`game_bonus`,label:z(`house-rule-game-bonus`),range:ef},{name:`box_bonus`,label:z(`house-rule-box`),range:ef},{name:`gin_boxes`,label:z(`house-rule-gin-boxes`),...tf},{name:`undercut_boxes`,label:z(`house-rule-undercut-boxes`),...tf},{name:`shutout_doubles`,label:z(`house-rule-shutout`)},{name:`shutout_scope`,label:z(`house-rule-shutout-scope`),choices:{bonus:z(`house-rule-shutout-bonus`),points:z(`house-rule-shutout-points`),points_and_bonus:z(`house-rule-shutout-both`)},needs:e=>e.shutout_doubles,idle:`bonus`},{name:`hollywood`,label:z(`house-rule-hollywood`),needs:e=>!e.single_round,idle:!1},{name:`hollywood_plays_out`,label:z(`house-rule-plays-out`),needs:e=>e.hollywood,idle:!1}]}],rf=nf.flatMap(e=>e.rules),af=({needs:e},t)=>!e||!!e(t);function of(e){let t={...e};for(let e of rf)e.idle!==void 0&&!af(e,t)&&(t[e.name]=e.idle);return t}var sf=([e,t],n)=>Number.isInteger(n)&&e<=Number(n)&&Number(n)<=t;function cf(e,t){let n=Object.entries(e??{}).filter(e=>function(e,t,n){let{range:r,choices:i}=rf.find(t=>t.name===e)??{};return i?Object.keys(i).includes(t):typeof n[e]==`number`?sf(r??[0,1],t):e in n&&typeof t==`boolean`}(...e,t)),r=Object.entries(of({...t,...Object.fromEntries(n)}));return Object.fromEntries(r.filter(([e,n])=>n!==t[e]))}var lf=()=>ic(`tables.offer`,{});function uf(e,t,n,r){let i={...e.presets[t]};return n===`partnership`&&(i.target=Math.max(Number(i.target),e.partnershipTargets[r]??0)),i}function df(e,t,n=`duel`,r=2){let i=t.preset in e.presets?t.preset:`standard`,a=uf(e,i,n,r),o=cf(t.changes,a);return{choice:{preset:i,changes:o},usual:a,rules:{preset:i,...o}}}var ff=40,pf={preset:`standard`,changes:{}},mf=e=>({opponents:[e],rules:{target:40}}),hf=()=>al(`new-game`,pf);function gf(){let e=lf().data?.ladder??[];return{ladder:e,opponent:t=>e.find(e=>e.bot===t)}}var _f=2e4;function ep(e){let t=e=>String(e).padStart(2,`0`);return`${e.getFullYear()}-${t(e.getMonth()+1)}-${t(e.getDate())}`}var tp=()=>ep(new Date),np=e=>new Date(`${e}T12:00`),rp=(e,t)=>to(np(e),{weekday:t,month:`long`,day:`numeric`});function ip(e,t=new Date){let n=new Date(e*1e3),r=to(n,{timeStyle:`short`}),i=new Date(t.getFullYear(),t.getMonth(),t.getDate()-1);return({[ep(t)]:U(`common-today-at`,{time:r}),[ep(i)]:U(`common-yesterday-at`,{time:r})}[ep(n)]??to(n,{dateStyle:`medium`,timeStyle:`short`})).replaceAll(` `,`\xA0`)}function ap(){let[e,t]=F(tp),n=()=>t(tp());return cc(document,`visibilitychange`,n),I(()=>{let e=setInterval(n,_f);return()=>clearInterval(e)},[]),e}function op({text:e}){return e?K(`p`,{class:`error`,role:`alert`,children:e}):null}var sp=3;function cp(e){let[t=``,...n]=e.split(/\s+/),r=e=>e.map(e=>`${[...e][0]}.`).join(``),i=[...e],a=i.map((e,t)=>i.slice(0,t).join(``).trim()).slice(sp),o=i.map((e,t)=>i.slice(-1-t).join(``));return[e,`${t} ${r(n)}`,t,r([t,...n.slice(-1)]),r([t]),...a.map(e=>`${e}.`),...o.map(e=>`${a[0]??``}…${e}`)]}function lp(e,t,n=[]){if(e.length<=t)return e;let r=n.flatMap(cp).map(e=>e.toLowerCase());return cp(e).find(e=>e.length<=t&&!r.includes(e.toLowerCase()))??e}function up(e){let t=e.map(e=>e.toLowerCase().match(/[\p{L}\p{N}]/gu)??[...e]),n=[];return t.forEach(([r=``,...i],a)=>{let o=t.filter((e,t)=>t!==a&&e[0]===r),s=e[a]?.match(/\s([\p{L}\p{N}])\S*$/u)?.slice(1)??[],c=i.filter((e,t)=>o.some(n=>n[t+1]!==e)),l=r&&o.length?[...s,...c,...i,...`123456789`]:[``];n.push(l.map(e=>r.toUpperCase()+e).find(e=>!n.some(t=>t.toLowerCase()===e.toLowerCase()))??``)}),n}var dp=e=>e.trim().replace(/\s+/g,` `).toLocaleLowerCase(),fp=6,pp={simple:`casual`,veteran:`club`};function mp({bot:e,name:t=``,monogram:n=up([t])[0]}){if(e)return K(`img`,{class:`portrait`,src:`/static/faces/${pp[e]??e}.svg`,alt:``});let r=[...t].reduce((e,t)=>e+(t.codePointAt(0)??0),0)%fp;return K(`span`,{class:t?`portrait person`:`portrait vacant`,style:{"--hue":15+360/fp*r},"data-initial":n,"aria-hidden":`true`})}var hp={home:`M4 11l8-7 8 7M6 10v10h12V10M10 20v-5h4v5`,close:`M6 6l12 12M18 6L6 18`,back:`M15 5l-7 7 7 7`,next:`M9 5l7 7-7 7`,arrow:`M4 12h15M13 6l6 6-6 6`,pile:`M9 7h10v14H9zM5 17V3h10`,skip:`M6 5l7 7-7 7M18 5v14`,restart:`M5 5v5h5M5.5 10A7.5 7.5 0 1 1 5 14`,undo:`M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3`,menu:`M4 7h16M4 12h16M4 17h16`,sort:`M8 4v16M4 16l4 4 4-4M16 20V4M12 8l4-4 4 4`,check:`M5 13l5 5L20 7`,grid:`M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z`,list:`M9 6h11M9 12h11M9 18h11M4 6h.1M4 12h.1M4 18h.1`,eye:`M2 12s4-7 10-7 10 7 10 7-4 7-10 7S2 12 2 12zM12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6z`,chat:`M4 5h16v11h-9l-5 4v-4H4z`,hint:`M9 18h6M10 21h4M12 3a6 6 0 0 0-4 10.5c.7.7 1 1.5 1 2.5h6c0-1 .3-1.8 1-2.5A6 6 0 0 0 12 3z`,pencil:`M4 20l1-4L16 5l3 3L8 19zM14 7l3 3`,star:`M12 3l2.7 5.8 6.3.8-4.6 4.3 1.2 6.3L12 17l-5.6 3.2 1.2-6.3L3 9.6l6.3-.8z`};function q({name:e}){return K(`svg`,{class:`icon`,viewBox:`0 0 24 24`,"aria-hidden":`true`,children:K(`path`,{d:hp[e]})})}function gp({icon:e,label:t,...n}){return K(`button`,{type:`button`,class:`icon-button`,"aria-label":t,title:t,...n,children:K(q,{name:e})})}function J({picture:e,title:t,note:n,foot:r,call:i,done:a=!1,href:o,onClick:s}){return K(o?`a`:`button`,{class:i?`abreast mat leading`:`abreast mat`,href:o,onClick:s,children:[K(`span`,{class:`mat-picture`,"aria-hidden":`true`,children:e}),K(`span`,{class:`mat-words`,children:[a&&K(`span`,{class:`disc mat-done`,children:[K(q,{name:`check`}),K(`span`,{class:`unseen`,children:[U(`common-ticked`),` `]})]}),K(`b`,{children:t}),` `,n&&K(`span`,{children:n}),` `,r&&K(`small`,{class:`abreast`,children:r}),` `,i&&K(`span`,{class:`button primary`,children:i})]})]})}function _p({title:e,beside:t,children:n}){let r=ct();return K(`section`,{class:`stack tight shelf`,"aria-labelledby":r,children:[K(`div`,{class:`row apart shelf-title`,children:[K(`h2`,{id:r,children:e}),t]}),n]})}function em({done:e,of:t}){return K(`span`,{class:`mat-meter`,style:{"--share":e/t}})}function Y({label:e,look:t,href:n,...r}){let i=n?`a`:`button`,a=n?{href:n}:{type:`button`};return K(i,{class:t?`button ${t}`:`button`,...a,...r,children:e})}var tm=`ginrummy`,nm={"/lessons":z(`frame-learn`),"/play":z(`frame-play`),"/puzzles":z(`frame-puzzles`),"/history":z(`frame-progress`)};function rm({title:e,lead:t,hero:n,beside:r,felt:i=!1,children:a}){nd(e);let o=fu().path.replace(`/friends`,`/play`);return K(`div`,{class:i?`page on-felt on-dark`:`page`,children:[K(`header`,{class:`abreast apart site-bar on-dark`,children:[K(`a`,{class:`brand`,href:`/`,"aria-label":U(`frame-home`),children:K(`span`,{translate:!1,children:tm})}),K(`nav`,{"aria-label":U(`frame-site`),children:Object.entries(nm).map(([e,t])=>K(`a`,{href:e,"aria-current":o===e&&`page`,children:U(t)},e))})]}),K(`main`,{children:[K(`div`,{class:`banner on-dark`,children:K(`div`,{class:`row column`,children:[n??K(`div`,{children:[K(`h1`,{children:e}),t&&K(`p`,{class:`lead`,children:t})]}),r]})}),K(`div`,{class:`column stack page-body`,children:a})]}),K(`footer`,{class:`site-footer`,children:[K(`nav`,{"aria-label":U(`frame-more`),children:[K(`a`,{href:`/rules`,children:U(`frame-rules`)}),K(`a`,{href:`/score`,children:U(`frame-score-pad`)}),K(`a`,{href:`/analyse`,children:U(`frame-analyser`)}),K(`a`,{href:`/device`,children:U(`frame-backup`)}),K(`a`,{href:`/static/credits.txt`,children:U(`frame-credits`)})]}),U(`frame-free`)]})]})}function im({title:e,children:t}){return K(`section`,{class:`panel stack`,children:[K(`h2`,{children:e}),t]})}function am({title:e,message:t,canRetry:n}){return K(rm,{title:e,children:K(`div`,{class:`panel stack`,children:[K(`p`,{children:t}),K(`p`,{class:`row fill`,children:[n&&K(Y,{label:U(`common-try-again`),onClick:()=>location.reload()}),K(Y,{label:U(`frame-go-home`),look:`primary`,href:`/`})]})]})})}var om=`Guest`,sm=e=>e===om?U(`common-guest`):e,cm={standard:{name:z(`variant-rules-standard`),label:z(`variant-standard`),note:z(`variant-standard-note`)},modern:{name:z(`variant-rules-modern`),label:z(`variant-modern`),note:z(`variant-modern-note`)},classic:{name:z(`variant-rules-classic`),label:z(`variant-classic`),note:z(`variant-classic-note`)},oklahoma:{name:z(`variant-rules-oklahoma`),label:z(`variant-oklahoma`),note:z(`variant-oklahoma-note`)},straight:{name:z(`variant-rules-straight`),label:z(`variant-straight`),note:z(`variant-straight-note`)},hollywood:{name:z(`variant-rules-hollywood`),label:z(`variant-hollywood`),note:z(`variant-hollywood-note`)}},lm={duel:{label:z(`variant-duel`),note:z(`variant-duel-note`)},cutthroat:{label:z(`variant-cutthroat`),note:z(`variant-cutthroat-note`)},chouette:{label:z(`variant-chouette`),note:z(`variant-chouette-note`)},partnership:{label:z(`variant-partnership`),note:z(`variant-partnership-note`)},round_robin:{label:z(`variant-round-robin`),note:z(`variant-round-robin-note`)}},um=6e3;function dm(e,t){let[n,r]=F();return I(()=>{r(void 0);let n=setTimeout(()=>r({key:e}),t);return()=>clearTimeout(n)},[e,t]),n!==void 0&&n.key===e}function fm(){let[e,t]=F({words:null});return[dm(e,um)?null:e.words,e=>t({words:e})]}var pm=3;function mm(e){let[t,n]=F(!1),r=K(Y,{label:t?U(`common-show-fewer`):U(`common-show-all`,{count:e.length}),look:`outline`,onClick:()=>n(!t)});return{shown:t?e:e.slice(0,pm),more:e.length>pm&&r}}function hm({scores:e,round:t,format:n}){if(!e)return U(`home-waiting`);let[r,i]=e;return U(n===`round_robin`?`home-game-standing`:`home-round-standing`,{standing:r===i?r?`tied`:`start`:r>i?`ahead`:`behind`,number:t,mine:r,theirs:i})}function gm(e){let{format:t,rules:n}=e,r=e.others.map(sm),i=t!==`duel`&&lm[t],a=[i&&U(i.label),U(n),ip(e.updatedAt)];return e.hasOtherCopy&&a.push(U(`home-other-copy`)),{title:e.scores?U(`home-game-with`,{names:r}):U(`home-table`,{code:lu(e.id)}),note:a.filter(Boolean).join(` · `),foot:hm(e)}}function _m({table:{format:e,others:t,bots:n,scores:r}}){return e===`duel`?K(mp,{bot:n[0],name:sm(t[0]??``)}):K(_d,{format:e,players:r?t.length+1:4})}function eh({butForDay:e}){let{data:t,error:n}=ic(`tables.unfinished`,{}),r=(t??[]).filter(t=>t.day!==e),{shown:i,more:a}=mm(r);if(dm(`asking`,400)&&!t&&!n&&cl().length)return K(`p`,{class:`mat-plain`,role:`status`,children:U(`home-looking`)});if(!r.length)return null;let o=e=>r.some(t=>t!==e&&s(t)===s(e)),s=e=>Object.values(gm(e)).join();return K(_p,{title:U(`home-continue`),beside:a,children:K(`div`,{class:`mats waiting-games`,children:i.map(e=>{let t=gm(e);return o(e)&&(t.note+=` · ${lu(e.id)}`),K(J,{picture:K(_m,{table:e}),href:`/t/${e.id}`,...t},e.id)})})})}function th({day:e}){let t=np(e);return K(`span`,{class:`day-card`,"aria-hidden":`true`,children:K(`span`,{children:[K(`small`,{children:to(t,{month:`short`})}),H(t.getDate())]})})}function nh(){let[e,t]=al(`puzzles`,{});return[e,e=>t({[e]:!0})]}var rh=`A23456789TJQK`,ih=[`S`,`H`,`C`,`D`],ah={C:`♣`,D:`♦`,H:`♥`,S:`♠`},oh=e=>e.charAt(1),X=e=>rh.indexOf(e.charAt(0)),sh=e=>Math.min(X(e)+1,10),ch=e=>e.charAt(0).replace(`T`,`10`),lh=e=>ch(e)+ah[oh(e)],uh=e=>U(`common-spoken-card`,{card:e});function dh(e){return new Set(e.map(X)).size===1?`set`:`run`}var fh={H:`M50 96C40 76 4 58 4 30 4 15 15 5 28 5c10 0 19 7 22 18C53 12 62 5 72 5c13 0 24 10 24 25 0 28-36 46-46 66Z`,D:`M50 1Q67 28 90 50 67 72 50 99 33 72 10 50 33 28 50 1Z`,S:`M50 2C60 22 95 38 95 61c0 12-9 20-20 20-9 0-17-5-21-13 1 13 5 22 13 29H33c8-7 12-16 13-29-4 8-12 13-21 13C14 81 5 73 5 61 5 38 40 22 50 2Z`,C:`M50 3a21 21 0 0 1 14 37A21.5 21.5 0 1 1 54 66c1 14 5 24 13 31H33c8-7 12-17 13-31a21.5 21.5 0 1 1-10-26A21 21 0 0 1 50 3Z`},ph=[[[],[-33,33]],[[],[-33,0,33]],[[-33,33],[]],[[-33,33],[0]],[[-33,0,33],[]],[[-33,0,33],[-16.5]],[[-33,0,33],[-16.5,16.5]],[[-36,-12,12,36],[0]],[[-36,-12,12,36],[-24,24]]],mh=[`JS`,`QH`,`KC`,`KD`,`KH`,`KS`];function hh({suit:e,x:t=0,y:n=0,size:r}){let i=(n>0?-r:r)/100;return K(`path`,{d:fh[e],transform:`translate(${t} ${n}) scale(${i}) translate(-50 -50)`})}function gh({card:e}){let t=oh(e);if(X(e)===0)return K(hh,{suit:t,size:52});let n=ph[X(e)-1];if(n){let r=X(e)<6?24:21,i=(e,n)=>n.map(n=>K(hh,{suit:t,x:e,y:n,size:r},`${e} ${n}`));return K(C,{children:[...i(-18,n[0]),...i(0,n[1]),...i(18,n[0])]})}let r=mh.includes(e)?-21:21,i={x:-30,y:-47.5,width:60,height:95};return K(C,{children:[K(`image`,{href:`/static/courts/${e}.webp`,...i}),K(`rect`,{class:`frame`,rx:`1.5`,...i}),K(hh,{suit:t,x:r,y:-38,size:14}),K(hh,{suit:t,x:-r,y:38,size:14})]})}function _h({card:e,deck:t}){let[n]=od(),r=(t??n.deck)===`classic`,i=oh(e),a=ch(e);return K(`svg`,{class:`face suit-${i} ${r?`classic`:`large-print`}`,viewBox:`0 0 100 140`,preserveAspectRatio:`xMinYMin slice`,"aria-hidden":`true`,children:[K(`g`,{class:`index`,children:[a===`10`?K(`text`,{x:`-2`,textLength:r?33:54,lengthAdjust:`spacingAndGlyphs`,children:`10`}):K(`text`,{x:r?14:25,"text-anchor":`middle`,children:a}),r&&K(hh,{suit:i,x:43,y:-12,size:18})]}),K(`g`,{class:`art`,children:r?K(gh,{card:e}):K(hh,{suit:i,size:62})}),r&&K(`g`,{class:`far-index`,transform:`rotate(180 45.2 60.5)`,children:[K(`text`,{"text-anchor":`middle`,textLength:a===`10`?14:void 0,lengthAdjust:`spacingAndGlyphs`,children:a}),K(`path`,{d:fh[i],transform:`translate(-6.5 3) scale(.11)`})]})]})}function eg({cards:e,deck:t=`large`}){let n=(e.length-1)/2;return K(`span`,{class:`fan small-hand`,style:{"--cards":e.length},"aria-hidden":`true`,children:e.map((e,r)=>K(`span`,{class:`card`,"data-shows":e,style:{"--turn":n&&r/n-1},children:K(_h,{card:e,deck:t})},e))})}var tg=e=>!!e?.streak&&U(`home-streak`,{days:e.streak});function ng({day:e,daily:t}){let n=gf().opponent(t?.opponent)?.name,r=n?U(`home-deal-note`,{name:n}):U(`home-deal-unknown`);return K(J,{picture:K(th,{day:e}),title:U(`home-deal`),note:t?.inPlay?U(`home-deal-in-play`):r,foot:tg(t),href:`/daily`})}function rg({today:{ownPuzzles:e,puzzle:t,puzzleHand:n}}){let[r]=nh();return e?K(J,{picture:K(`span`,{class:`disc mat-count`,children:H(e)}),title:U(`home-own-puzzles`),note:U(`home-own-puzzles-note`,{count:e}),href:`/puzzles/mine`}):K(J,{picture:K(eg,{cards:n.slice(-4)}),title:U(`home-puzzle`),note:U(r[t]?`home-puzzle-solved`:`home-puzzle-note`),done:r[t],href:`/puzzles/${t}`})}function ig({day:e,today:t}){let n=t?.daily.score;return K(`div`,{class:`today`,children:[n?K(rg,{today:t}):K(ng,{day:e,daily:t?.daily}),n&&K(`a`,{class:`deal-played`,href:`/daily`,children:n.resigned?U(`home-deal-resigned`):U(`home-deal-scored`,{points:n.points})})]})}var ag=[`7S`,`7D`,`7C`,`JH`,`QH`,`KH`];function og({day:e}){let{progress:t}=gl(ul),[{knowsRules:n},r]=al(`today`,{knowsRules:!1}),i=R(null),a=!t.finished&&!n;return K(`div`,{class:a?`stack hero`:`stack hero brief`,children:[K(`div`,{class:`stack`,children:[K(`h1`,{ref:i,tabIndex:-1,children:U(a?`home-welcome`:`common-game-name`)}),K(`p`,{class:`lead`,children:a?U(`home-welcome-lead`):rp(e,`long`)}),a&&K(`div`,{class:`row`,children:[K(Y,{label:U(t.step>0?`home-keep-learning`:`home-learn`),look:`large primary`,href:`/learn`}),K(Y,{label:U(`home-know-rules`),look:`large outline`,onClick:function(){r({knowsRules:!0}),i.current?.focus()}})]})]}),K(`div`,{class:`showpiece`,children:K(eg,{cards:ag,deck:`classic`})})]})}function sg(){let[e,t]=F({}),n=R(!1);return{...e,attempt:async function(e){if(!n.current){n.current=!0,t({isBusy:!0});try{await e(),t({})}catch(e){t({error:sc(e)})}n.current=!1}}}}function cg(e){let{attempt:t,isBusy:n,error:r}=sg();return{open:n=>t(()=>gu(W(e,n))),busy:!!n,error:r}}function lg({title:e,note:t,mark:n,done:r=!1,href:i,onClick:a}){return K(i?`a`:`button`,{class:`abreast link-row`,href:i,onClick:a,children:[(n!==void 0||r)&&K(`span`,{class:r?`disc mark done`:`disc mark`,children:[r?K(q,{name:`check`}):n,r&&K(`span`,{class:`unseen`,children:[U(`common-ticked`),` `]})]}),K(`span`,{class:`words`,children:[e,K(`small`,{children:t})]}),K(q,{name:`next`})]})}function ug(e){let t=t=>({id:`glossary-${e}${t}`,facts:{}});return{term:e,name:U(t(``)),meaning:t(`-means`)}}var dg=()=>ds(`glossary-`).filter(e=>!e.endsWith(`-means`)).map(e=>ug(e.replace(`glossary-`,``))).sort((e,t)=>e.name.localeCompare(t.name,la)),fg=new EventTarget;function pg(e){fg.dispatchEvent(new CustomEvent(`explain`,{detail:e}))}var mg=/^[2-9AJQKT][CDHS]$/,hg=/^[.,:;!?)”]*/;function gg({card:e}){return K(`span`,{class:`card-name suit-${oh(e)}`,role:`img`,"aria-label":uh(e),children:[ch(e),K(`svg`,{viewBox:`0 0 100 100`,"aria-hidden":`true`,children:K(`path`,{d:fh[oh(e)]})})]})}function _g({term:e,children:t}){return K(`button`,{type:`button`,class:`term`,onClick:()=>pg(e),children:t})}function e_([...e],t,n){return e.map((r,i)=>{if(typeof r==`string`)return r||null;let{tag:a}=r;if(mg.test(a))return K(gg,{card:a},i);let o=e_(r.inside,t,n);if(a===`b`)return K(`strong`,{children:o},i);if(a===`a`)return K(`a`,{href:t.href,children:o},i);if(t.plain||n.has(a))return o;n.add(a);let s=String(e[i+1]);return e[i+1]=s.replace(hg,``),K(`span`,{class:`unbroken`,children:[K(_g,{term:a,children:o}),s.match(hg)?.[0]]},i)})}function Z(e){let{as:t}=e,n=e_(mo(ec(`id`in e?z(e.id,e.facts):e.said)),e,new Set);return t?K(t,{class:e.class,children:n}):n}var t_=(e,t)=>t%2?e.slice(0,4):e.slice(-4),n_=({id:e})=>e===`basics`?`/learn`:`/lessons/${e}`,r_=({id:e})=>ml(e).finished,i_=e=>ml(e.id).step>0&&!r_(e);function a_(e){let{step:t}=ml(e.id);return i_(e)?t>=e.steps?U(`learn-some-skipped`):U(`learn-step`,{step:t+1,steps:e.steps}):U(`learn-minutes`,{minutes:e.minutes})}function o_({lesson:e,number:t}){return K(lg,{title:U(e.title),note:`${U(e.summary)} · ${a_(e)}`,mark:H(t),done:r_(e),href:n_(e)})}function s_(){let{data:e=[],error:t}=dl(),[{deck:n}]=od(),[r,...i]=e,a=i.some(r_)?i:e,o=a.find(i_)??a.find(e=>!r_(e)),s=e=>e?U(`learn-lesson-number`,{number:e}):U(`learn-tutorial`),c=t=>({title:U(t.title),note:U(t.summary),foot:`${s(e.indexOf(t))} · ${a_(t)}`,href:n_(t)}),l=t=>K(J,{picture:K(eg,{cards:t_(t.cards,e.indexOf(t))}),done:r_(t),...c(t)},t.id);return K(rm,{title:U(`learn-title`),lead:U(`learn-lead`),felt:!0,children:[K(op,{text:t}),o&&K(J,{picture:K(eg,{cards:o.cards,deck:n}),call:U(i_(o)?`learn-keep-learning`:o===r?`learn-start-here`:`learn-start-lesson`),...c(o)}),r&&K(C,{children:[K(_p,{title:U(`learn-strategy`),beside:U(`learn-finished-count`,{finished:i.filter(r_).length,lessons:i.length}),children:K(`div`,{class:`mats roomy`,children:i.map(l)})}),K(_p,{title:U(`learn-the-rules`),children:K(`div`,{class:`mats roomy`,children:[o!==r&&l(r),K(J,{picture:K(eg,{cards:[`9S`,`9H`,`9C`,`9D`]}),title:U(`learn-one-page`),note:U(`learn-one-page-note`),href:`/rules`})]})})]})]})}function c_(){let{open:e,busy:t,error:n}=cg(`tables.open`);return K(C,{children:[K(`div`,{class:`recap-action`,children:[K(op,{text:n}),K(Y,{label:U(`learn-first-game`),look:`primary large`,disabled:t,onClick:()=>e(mf(`beginner`))})]}),K(`p`,{class:`quiet recap-note`,children:U(`learn-first-game-note`,{target:ff})})]})}function l_({table:e}){return K(C,{children:[K(`div`,{class:`recap-action`,children:K(Y,{label:U(`learn-back-to-table`),look:`primary large`,href:e})}),K(`p`,{class:`quiet recap-note`,children:U(`learn-back-to-table-note`)})]})}function u_({lesson:e}){let t=dl().data??[],n=t.findIndex(t=>t.id===e)+1,r=t[n];return K(C,{children:[K(`h2`,{children:U(`learn-keep-learning`)}),r&&K(o_,{lesson:r,number:n}),K(lg,{title:U(`learn-all-lessons`),href:`/lessons`}),e===`basics`?K(lg,{title:U(`learn-read-rules`),href:`/rules`}):K(lg,{title:U(`learn-try-it`),href:`/play`})]})}function d_({lesson:e,outline:t,skipped:n,table:r,onStep:i,onStartAgain:a}){let o=e===ul,[s=-1]=n,c=t.steps[s],l=o?[]:[z(`learn-lesson-finished`)],u=c?[z(`learn-skipped`,{steps:n.length})]:l;return K(rm,{title:U(o&&!c?`learn-can-play`:t.title),lead:U([...u,z(o?`learn-whole-game`:`learn-to-remember`)]),children:[c&&K(Y,{label:U(`learn-play-step`,{step:s+1,title:c}),look:r?``:`large`,onClick:()=>i(s)}),K(`ol`,{class:`panel recap`,children:t.recap.map((e,t)=>K(`li`,{children:[K(`span`,{class:`disc step-number`,"aria-hidden":`true`,children:H(t+1)}),K(Z,{as:`span`,said:e})]},e.id))}),r?K(l_,{table:r}):o&&K(c_,{}),K(`section`,{class:`panel`,children:[!r&&K(u_,{lesson:e}),K(lg,{title:U(`learn-start-again`),onClick:a})]})]})}var f_=1.4,p_=44,m_=508;function h_({width:e,height:t},n){let r=Math.min(Math.max(t*.09,e*.03,23),44),i=Math.min((t-r-4)/f_,e/8*n),a=Math.min((t/2-r)/f_,e/4.4*n),o=e>=m_&&i>=a?1:2;return{rows:o,cardWidth:Math.max(Math.floor(o===1?i:a),p_),trim:r,most:Math.min(Math.max(Math.floor(e/p_),7),8)}}function g_(e,t,n){return e.flatMap((e,r)=>{let i=e.reduce((e,t)=>e+t.cards.length,0),[a,o]=[i-e.length,e.length-1],s=Math.max(t-i*p_,0),c=Math.min(n*.15,s/Math.max(o,1)),l=t-c*o,u=Math.max(n*.74,p_),d=Math.min(Math.max(n*.66,p_),l/i),f=(l-e.length*n)/Math.max(a,1),p=Math.min(Math.max(f,d),u),m=Math.min((l-a*p)/e.length,n),h=(l-a*p-e.length*m)/2;return e.map(e=>{let t={...e,row:r,left:h,step:p,width:m};return h+=e1(t)+c,t})})}function __(e,t,n,r){let i=i=>{let[a,o]=[1,0];for(let s of e){let e=i*(1+(s-1)*t)+r.width;if(e>n.width)return!1;(o+=e)>n.width&&([a,o]=[a+1,e])}return a*(i*f_+r.height)<=n.height},a=150;for(;a>24&&!i(a);)a--;return a}var e1=({cards:e,step:t,width:n})=>(e.length-1)*t+n;function t1(e,t,n){let r=t.find(({row:t,cards:r})=>t===e.row+1&&n&&r.includes(n));if(!r||!n)return`center`;let i=r.cards.indexOf(n),a=i<r.cards.length-1?r.step:r.width,o=r.left+i*r.step+a/2-(e.left+e1(e)/2);return Math.abs(o)>Math.max(e.width*.7,52)?`center`:o>0?`start`:`end`}function n1(){let e=R(null),[t,n]=F({width:340,height:200});return L(()=>{let t=e.current;if(!t)return;let r=()=>n({width:t.clientWidth,height:t.clientHeight});r();let i=new ResizeObserver(r);return i.observe(t),()=>i.disconnect()},[]),[e,t]}var r1=.6,i1=22;function a1({sizes:e,trim:t,class:n=``,title:r,children:i}){let[a,o]=n1(),s={"--card-width":`${__(e,r1,{...o,height:o.height-(r?i1:0)},t)}px`,"--card-step":r1};return K(`div`,{ref:a,class:`fitted-fans ${n}`,style:s,children:K(`div`,{children:[r&&K(`p`,{class:`fans-title`,children:K(`bdi`,{class:`name-plate`,children:r})}),i]})})}var o1=20,s1=`[data-repeats],label,input,textarea,select`,c1=new Set;function l1(e){let t=()=>document.documentElement.toggleAttribute(`data-settling`,c1.size>0);c1.add(e),t(),setTimeout(()=>{c1.delete(e),t()},450)}function u1(e){let{left:t,right:n,top:r,bottom:i}=e.getBoundingClientRect();return(e,a)=>e>=t&&e<=n&&a>=r&&a<=i}function d1(e){l1({covers:e.tagName===`DIALOG`?()=>!0:u1(e)})}addEventListener(`click`,function(e){let{clientX:t,clientY:n,target:r}=e;if(e.detail===0||!(r instanceof Element))return;if([...c1].some(({covers:e,except:i})=>e(t,n)&&!i?.contains(r))){e.preventDefault(),e.stopPropagation();return}let i=r.closest(`button, a`),a=i&&u1(i);l1({covers:(e,r)=>Math.hypot(e-t,r-n)<o1||!!a?.(e,r),except:r.closest(`label`)??r.closest(s1)})},{capture:!0});function f1({label:e,onClick:t}){let n=R(null);return L(()=>{n.current?.parentElement&&d1(n.current.parentElement),document.querySelector(`dialog[open]`)||n.current?.focus({preventScroll:!0})},[]),K(`button`,{type:`button`,class:`button primary large`,ref:n,onClick:t,children:[K(`span`,{children:e}),K(q,{name:`next`})]})}var p1=8;function m1(){let e=R(null);return I(()=>{let t=e.current;if(!t)return;let n=()=>{let e=t.scrollHeight-t.scrollTop-t.clientHeight;t.toggleAttribute(`data-more`,e>p1)},r=new ResizeObserver(n),i=()=>{r.disconnect();for(let e of[t,...t.children])r.observe(e)},a=new MutationObserver(i);return a.observe(t,{childList:!0}),t.addEventListener(`scroll`,n),i(),()=>{r.disconnect(),a.disconnect()}},[]),e}function h1({saying:e,children:t}){let n=m1();return I(()=>void n.current?.scrollTo(0,0),[e]),K(`div`,{ref:n,class:`side paper`,children:t})}function g1({title:e,bar:t,panel:n,saying:r,children:i}){let[{cardSize:a}]=od();return nd(e),I(()=>void scrollTo(0,0),[r]),K(`div`,{class:`screen on-dark ${n?`teaching`:``}`,style:{"--card-scale":id[a]},children:[K(`header`,{class:`abreast screen-bar`,children:[K(`a`,{class:`icon-button`,href:`/`,"aria-label":U(`common-home`),title:U(`common-home`),children:K(q,{name:`home`})}),K(`h1`,{class:`unseen`,children:e}),t]}),K(`main`,{children:[n&&K(h1,{saying:r,children:n}),i]})]})}var _1=/[^\p{Script=Latin}\p{Script=Common}]/u;function e0({key:e,code:t}){return(_1.test(e)?t.replace(/^Key/,``):e).toLowerCase()}function t0({controls:e,lit:t}){return cc(window,`keydown`,t=>{t.ctrlKey||t.metaKey||t.altKey||t.repeat||document.querySelector(`dialog[open]`)||e.find(e=>e.shortcut===e0(t))?.press()}),K(C,{children:e.map((e,n)=>!e.hidden&&K(`button`,{type:`button`,class:[`button action-${e.id}`,e.primary?`primary`:``,t.includes(e.id)?`lit`:``].join(` `),"aria-disabled":!e.available,"aria-keyshortcuts":e.shortcut,onClick:e.press,children:K(Z,{said:e.label,plain:!0})},n===0?`first`:e.id))})}function n0({scene:e,selected:t,lit:n}){let r=t&&t!==e.barred?e.leaves[t]:void 0,i=t!==null&&r!==void 0,{deadwood:a}=e.hand;return K(`button`,{type:`button`,class:`count ${n?`lit`:``}`,"aria-live":`polite`,onClick:()=>pg(`deadwood`),children:[i&&K(`span`,{class:`unseen`,children:U(`table-deadwood-after`,{deadwood:a,after:r,card:t})}),K(`small`,{"aria-hidden":i,children:U(`table-deadwood`)}),` `,K(`span`,{class:`abreast`,"aria-hidden":i,children:[K(`b`,{children:H(a)}),i&&K(C,{children:[K(q,{name:`arrow`}),K(`b`,{class:r<=e.knockLimit?`within`:``,children:H(r)})]})]})]})}var r0=e=>[...e.melds.flat(),...e.loose],i0=e=>e.legal.length>0,a0=(e,t)=>e.legal.includes(t.replace(/ \[.*/,``)),o0=e=>e.drawsLeft<=4,s0=e=>e.drawsLeft===0&&!!e.barred;function c0(e,t){if(e.legal.includes(`biggin`))return`biggin`;let n=e.knocks.map(({card:e})=>e).filter(t=>e.leaves[t]===0),r=n.find(e=>e===t)??n[0];return r?`knock ${r}`:null}function l0(e,t,n){return{who:e===0&&!n?`you`:t?.[e]?`name`:`opponent`,name:t?.[e]??``}}var u0=(e,t)=>t[e]||U(`table-opponent`);function d0(e){let t=[];for(let n of e){let e=t.at(-1);e?.length===1&&e[0].side===n.side&&e[0].verb!==`pass`?e.push(n):t.push([n])}return t}function f0({verb:e,card:t},{who:n,name:r}){return e===`knock`?z(`table-knocked`,{who:n,name:r}):e===`biggin`?z(`table-went-big-gin`,{who:n,name:r}):t?z(e===`pass`?`table-passed`:e===`take`?`table-took`:e===`draw`?`table-drew`:`table-discarded`,{who:n,name:r,card:t}):z(`table-drew-unseen`,{who:n,name:r})}function p0(e,t,n=!1){return d0(e).map(([e,r])=>{let{who:i,name:a}=l0(e.side,t,n);if(!r)return f0(e,{who:i,name:a});let[{verb:o,card:s},c]=[e,r.verb===`discard`&&r.card];return c?s?z(o===`take`?`table-took-and-discarded`:`table-drew-and-discarded`,{who:i,name:a,card:s,discard:c}):z(`table-drew-unseen-and-discarded`,{who:i,name:a,discard:c}):[e,r].map(e=>f0(e,{who:i,name:a}))})}function m0(e,t){let n=d0(e.moves.slice(-4)).findLast(([e])=>e.side===t);if(!n)return[];let[{verb:r,card:i},a]=[n[0],n[1]?.verb===`discard`&&n[1].card];return a?i?z(r===`take`?`table-last-took-and-discarded`:`table-last-drew-and-discarded`,{card:i,discard:a}):z(`table-last-drew-unseen-and-discarded`,{discard:a}):r===`knock`||r===`biggin`?[]:i?z(r===`pass`?`table-last-passed`:r===`take`?`table-last-took`:r===`draw`?`table-last-drew`:`table-last-discarded`,{card:i}):z(`table-last-drew-unseen`)}function h0({kind:e,winner:t},n,r){let{who:i,name:a}=l0(t,n,r);return e===`knock`?z(`table-knocked-and-won`,{who:i,name:a}):e===`gin`?z(`table-went-gin`,{who:i,name:a}):e===`big_gin`?z(`table-went-big-gin`,{who:i,name:a}):r?z(`table-undercut-other`,{name:a,loser:n[+!t]}):t===0?z(`table-you-undercut`):z(`table-undercut-you`,{who:i,name:a})}var g0=e=>z(e.drawsLeft>0?`table-nobody-drew`:`table-stock-ran-out`);function _0(e,t){let{result:n,watching:r}=e;if(n?.kind===`draw`)return g0(e);if(n){let{who:e,name:i}=l0(n.winner,t,r);return[n.kind===`knock`?z(`table-knocked`,{who:e,name:i}):h0(n,t,r),z(`table-scores`,{who:e,name:i,points:n.points})]}let i=e.moves.at(-1);if(!i)return z(`table-dealt`);let a=l0(i.side,t,r);return a.who===`you`?[f0(i,a),z(`table-deadwood-is`,{deadwood:e.hand.deadwood})]:f0(i,a)}function ev(e){let t=c0(e,null);if(t)return z(t===`biggin`?`table-have-big-gin`:`table-have-gin`);let n=e.knocks[0];if(n&&s0(e))return z(`table-must-knock`);let r=e.drawsLeft===0?[z(`table-last-turn`)]:[];return n?[z(`table-can-knock`,{deadwood:e.leaves[n.card]??0}),...r]:[...e.pileCount===0&&!e.barred?[z(`table-dealt-eleven`)]:[],z(`table-choose-discard`),...r]}function tv(e,t){let{phase:n,drawsLeft:r}=e;if(n===`over`)return g0(e);if(!i0(e)){let{who:r,name:i}=l0(e.turn,t,!0);return z(n===`layoff`?`table-is-laying-off`:`table-is-playing`,{who:r,name:i})}let i=e.pile.at(-1)??``,a=e.legal.includes(`take`);if(n===`offer`)return z(r>0?`table-take-or-pass`:a?`table-last-chance`:`table-no-last-chance`,{top:i});if(n===`layoff`)return z(e.shown?.worthLaying.length?`table-choose-lay-off`:`table-nothing-to-lay-off`);if(n!==`draw`)return ev(e);if(!a)return z(`table-both-passed`);let o=o0(e)?[z(`table-draws-left`,{draws:r})]:[];return[z(`table-draw-or-take`,{top:i}),...o]}function nv(e,t){let n=t===`gin`;if(e.phase===`layoff`||e.phase===`over`)return z(`table-already-ended`);if(!n&&e.knockLimit===0)return z(`table-gin-only`);if(!i0(e))return z(n?`table-gin-on-your-turn`:`table-knock-on-your-turn`);if(!e.bestDiscard)return z(n?`table-draw-before-gin`:`table-draw-before-knock`);let r=e.leaves[e.bestDiscard]??0;return n?z(`table-too-much-for-gin`,{least:r}):z(`table-too-much-to-knock`,{least:r,limit:e.knockLimit})}function rv(e,t,n){let{act:r,refuse:i,confirmKnock:a}=n;if(s0(e)&&e.legal.includes(`knock ${t}`))return a(t);if(!e.shown)return n.discard(t);let o=e.shown.fits.filter(e=>e.card===t);o.length>1?i(z(`table-fits-two`,{card:t})):r(o[0]?.action??`layoff ${t}`)}function iv(e,t,n){let{act:r,refuse:i}=n,a=(t,n)=>({id:t,label:n,available:e.legal.includes(t),shortcut:t.charAt(0),press:()=>r(t)}),o=(r,a)=>({id:r,label:a,available:e.legal.some(e=>e.startsWith(`${r} ${t}`)),primary:e.knocks.length===0,press:()=>t?rv(e,t,n):i(z(`table-choose-first`))});if(e.shown&&i0(e)){let n={...a(`done`,z(`table-done`)),primary:!e.shown.worthLaying.length,shortcut:`f`};return[o(`layoff`,t?z(`table-lay-off-card`,{card:t}):z(`table-lay-off`)),n]}if(e.phase===`discard`&&i0(e))return[{...o(`discard`,t?z(`table-discard-card`,{card:t}):z(`table-discard`)),hidden:s0(e)}];let s=e.pile.at(-1),c=a(`take`,s&&e.legal.includes(`take`)?z(`table-take-card`,{card:s}):z(`table-take`));return[e.phase===`offer`?a(`pass`,z(`table-pass`)):a(`draw`,z(`table-draw`)),c]}function av(e,t,n){let{act:r,refuse:i,confirmKnock:a}=n,o=iv(e,t,n);if(e.shown&&i0(e)){let t=e.shown.melds.some(e=>e.laid.length>0),r=t?n.undo:()=>i(z(`table-nothing-to-undo`));return[...o,{id:`undo`,label:z(`table-undo`),available:t,hidden:!t,shortcut:`u`,press:r}]}let s=c0(e,t),c=e.knocks[0],l=()=>{c?t&&!e.legal.includes(`knock ${t}`)?r(`knock ${t}`):a(t??c.card):i(nv(e,`knock`))};return[...o,{id:`knock`,label:z(`table-knock`),available:!!c,primary:!s,hidden:!e.bestDiscard||e.knockLimit===0,shortcut:`k`,press:l},{id:`gin`,label:z(s===`biggin`?`table-big-gin`:`table-gin`),available:!!s,hidden:!s,primary:!0,shortcut:`g`,press:()=>s?r(s):i(nv(e,`gin`))}]}function ov({title:e,onClose:t,hero:n,staysOpen:r,children:i}){let a=m1(),o=ct();return L(()=>{let e=a.current;return e?.showModal(),e&&d1(e),e?.querySelector(`[data-first]`)?.focus({preventScroll:!0}),()=>e?.close()},[]),K(`dialog`,{ref:a,class:`dialog paper`,"aria-labelledby":o,onCancel:t,onClick:e=>e.target===a.current&&!r&&t(),children:[n,K(`div`,{class:`stack`,children:[K(`div`,{class:`abreast apart dialog-title`,children:[K(`h2`,{id:o,children:e}),K(gp,{icon:`close`,label:U(`common-close`),onClick:t})]}),i]})]})}function sv({gin:e,card:t,onAction:n,onCancel:r}){let i=e===`biggin`;return K(ov,{title:U(i?`table-big-gin-title`:`table-gin-title`),onClose:r,children:[K(Z,{as:`p`,id:i?`table-big-gin-or-discard`:`table-gin-or-discard`,facts:{card:t}}),K(`div`,{class:`row fill`,children:[K(Y,{label:U(`table-discard-anyway`),onClick:()=>n(`discard ${t}`)}),K(Y,{label:U(i?`table-go-big-gin`:`table-go-gin`),look:`primary`,"data-first":!0,onClick:()=>n(e)})]})]})}function cv(e,t){let n=r0(e),r=(e,t)=>ih.indexOf(oh(e))-ih.indexOf(oh(t)),i=(e,t)=>X(e)-X(t),a=e=>[{cards:e,label:null}];switch(t.by){case`suit`:return a(n.sort((e,t)=>r(e,t)||i(e,t)));case`rank`:return a(n.sort((e,t)=>i(e,t)||r(e,t)));case`own`:return a([...new Set([...t.own.filter(e=>n.includes(e)),...n])]);default:{let t=e.melds.map(e=>({cards:e,label:dh(e)}));return e.loose.length?[...t,{cards:e.loose,label:`deadwood`}]:t}}}function lv(e,t,n){let r=e.filter(e=>e!==t);return r.splice(Math.max(n,0),0,t),r}var uv=11,dv=6,fv=e=>e.flatMap(e=>e.cards),Q=e=>e.label===`set`||e.label===`run`,pv=e=>Array.from({length:e.length+1},(t,n)=>e.slice(n));function mv(e,t,n){let{cards:r=[],label:i=null}=e.find(e=>!Q(e))??{},a=e.filter(Q).flatMap(e=>{let{cards:n}=e;return(n.length>t?[n.slice(0,5),n.slice(5)]:[n]).map(t=>({...e,cards:t}))});return(i?[...pv(r),...function(e,t){return[[],...t.flatMap((e,n)=>t.slice(n).map(t=>[e,t]))].map(n=>t.filter(t=>e.includes(t)!==n.includes(t)))}(n,r)]:pv(r)).flatMap(e=>Array.from({length:2**a.length},(t,n)=>[0,1].map(t=>{let o=r.filter(n=>Number(e.includes(n))===t),s=a.filter((e,r)=>(n>>r&1)===t);return o.length?[...s,{cards:o,label:i}]:s})))}function hv(e){let[t=0,n=0]=e.map(e=>fv(e).length),[r=[],i=[]]=e.map(e=>fv(e.filter(e=>!Q(e)))),a=r.flatMap(e=>i.filter(t=>X(e)>X(t))).length,o=e.filter(e=>e.some(Q)&&!e.every(Q)).length,s=Math.max(t,n,dv)-dv,c=e[1]?.filter(Q).length??0;return s*8+o*3+c*4+a+Math.abs(t-n)}function gv(e,t,n){let r=fv(e),i=n.flatMap((e,t)=>e.flatMap(e=>e.cards.map(n=>[n,{row:t,group:e}]))),a=new Map(i);r.filter(e=>!a.has(e)).length>1&&a.clear();let o=(e,t,n)=>Q(t)&&Q(n)?t.cards.some(t=>t!==e&&n.cards.includes(t)):Q(t)===Q(n),[s,c]=r.length===uv?[t,300]:[t-1,1e4];function l(e){let t=hv(e);for(let[n,r]of e.entries()){t+=Math.max(fv(r).length-s,0)*c;for(let e of r)for(let r of e.cards){let i=a.get(r);i&&i.row!==n&&(t+=o(r,e,i.group)?1e3:4)}}return t}return mv(e,t,fv(n[1]??[])).map(e=>({rows:e,cost:l(e)})).reduce((e,t)=>t.cost<e.cost?t:e).rows}var _v=10,ey=150;function ty(e,t){let n=e.currentTarget,r=n.firstElementChild;if(e.button!==0)return;let i=new AbortController,{signal:a}=i,o=(t,n)=>addEventListener(t,t=>t.pointerId===e.pointerId&&n(t),{signal:a}),s=()=>`dragging`in n.dataset,c=()=>{delete n.dataset.dragging,r.style.transform=``};o(`pointermove`,({clientX:t,clientY:i})=>{let[a,o]=[t-e.clientX,i-e.clientY];Math.hypot(a,o)>_v&&(n.dataset.dragging=``),s()&&(r.style.transform=`translate(${a}px, ${o}px)`)}),o(`pointercancel`,()=>{i.abort(),c()}),o(`pointerup`,({clientX:n,clientY:r})=>{i.abort(),s()&&(function(){let e=new AbortController,t={capture:!0,signal:e.signal};addEventListener(`click`,e=>e.stopPropagation(),t),addEventListener(`pointerdown`,()=>e.abort(),t),addEventListener(`keydown`,()=>e.abort(),t),setTimeout(()=>e.abort(),ey)}(),t({x:n,y:r},Math.hypot(n-e.clientX,r-e.clientY)),queueMicrotask(c))})}function ny({x:e,y:t}){let n=[...document.querySelectorAll(`[data-drop]`)],r=r=>n.find(n=>{let{left:i,right:a,top:o,bottom:s}=n.getBoundingClientRect();return e>i-r&&e<a+r&&t>o-r&&t<s+r});return(r(0)??r(24))?.dataset.drop}var ry={ArrowLeft:-1,ArrowRight:1,Home:-11,End:11};function iy(e,t,n,r){let i=cv(e,t),a=R({by:t.by,rows:[]});return st(()=>{let e=t.by!==a.current.by&&t.by!==`own`||a.current.rows.length===1?[]:a.current.rows,o=n===1?[i]:gv(i,r,e);return a.current={by:t.by,rows:o},o},[JSON.stringify(i),t.by,n,r])}function ay(e){let{hand:t,selected:n,lit:r,badges:i}=e,[{cardSize:a}]=od(),[o,s]=n1(),{rows:c,cardWidth:l,trim:u,most:d}=h_(s,id[a]),f=g_(iy(t,e.order,c,d),s.width,l),p=f.flatMap(e=>e.cards),m=()=>[...o.current?.querySelectorAll(`button`)??[]],[h,g]=F({card:``,index:0}),_=p.includes(h.card)?h.card:p[h.index]??p.at(-1),v=o.current?.contains(document.activeElement);L(()=>{v&&m()[p.indexOf(_??``)]?.focus({preventScroll:!0})});function y(t,n){let r=ry[t.key];if(!r)return;t.preventDefault();let i=Math.min(Math.max(p.indexOf(n)+r,0),p.length-1);t.shiftKey?e.onReorder(lv(p,n,i)):m()[i]?.focus()}function b(t,r,i){if(i<l*.45)return t!==n&&e.onTap(t);let a=ny(r);if(a)return e.onDrop(t,a);let o=m().map(e=>{let t=e.getBoundingClientRect();return Math.hypot(t.x+t.width*.4-r.x,t.y+t.height/2-r.y)}),s=Math.min(...o),c=o.indexOf(s);p[c]!==t&&s<l*2&&e.onReorder(lv(p,t,c))}return K(`fieldset`,{ref:o,class:`hand ${r.includes(`hand`)?`lit`:``}`,style:{"--rows":c,"--card-width":`${l}px`,"--trim":`${u}px`},"data-repeats":!0,"aria-label":U(`table-your-hand`),children:[f.map(t=>(t.label===`set`||t.label===`run`)&&K(`span`,{class:`plate`,style:{left:t.left,"--row":t.row,width:e1(t),justifyContent:t1(t,f,e.drawn)},"aria-hidden":`true`,children:U(t.label===`set`?`table-set`:`table-run`)},`${t.row} ${t.cards[0]}`)),f.flatMap(a=>a.cards.map((o,s)=>{let c=t.melds.find(e=>e.includes(o)),u=o===e.drawn,d=[uh(o),c&&U(dh(c)===`set`?`table-in-set`:`table-in-run`),u&&U(`table-just-drawn`),i[o]],f=s<a.cards.length-1?a.step:a.width;return K(`button`,{type:`button`,class:[`card`,r.includes(o)&&`lit`,c&&!a.label&&`melded`].filter(Boolean).join(` `),style:{left:a.left+s*a.step,width:a.width,"--row":a.row,"--seen":f/l},"data-card":o,"data-from":`stock`,"data-melded":c&&``,"aria-label":eo(d.flatMap(e=>e||[]),`comma`),"aria-pressed":o===n,tabIndex:o===_?0:-1,onFocus:()=>o!==h.card&&g({card:o,index:p.indexOf(o)}),onClick:()=>e.onTap(o),onKeyDown:e=>y(e,o),onPointerDown:e=>ty(e,(e,t)=>b(o,e,t)),children:[K(_h,{card:o}),u&&K(`span`,{class:`badge new`,"aria-hidden":`true`,children:U(`table-new`)}),i[o]&&K(`span`,{class:`badge note`,"aria-hidden":`true`,children:i[o]})]},o)}))]})}function oy({scene:e,side:t,name:n,portrait:r,known:i,lit:a}){let o=e.moves.at(-1),s=o?.side===t&&o.verb===`take`&&o.card?[o.card]:[],c=[...new Set([...i,...s])],l=[...Array(Math.max(e.handSizes[t]-c.length,0)).keys()],u=o?.side===t&&o.verb===`draw`,d=e.turn===t&&e.phase!==`over`;return K(`div`,{class:`hidden-hand side-${t} ${c.length>3?`open`:``} ${d?`on-turn`:``}`,children:[K(`div`,{class:`fan`,role:`img`,"aria-label":eo([U(`table-hidden-cards`,{count:l.length}),...c.map(uh)],`comma`),children:[r,l.map(e=>K(`span`,{class:`card`,style:{"--from-middle":e-(l.length-1)/2},"data-card":`back-${t}-${e}`,"data-from":u?`stock`:void 0,"data-place":e===l.length>>1?`hand-${t}`:void 0,children:K(`span`,{class:`back`})},e)),c.map(e=>K(`span`,{class:`card known ${a.includes(e)?`lit`:``}`,"data-card":e,children:K(_h,{card:e})},e))]}),K(`p`,{class:`player`,children:[K(`bdi`,{class:`name-plate`,children:n}),` `,K(Z,{as:`span`,class:`last-move`,said:m0(e,t),plain:!0})]})]})}function sy({label:e,note:t,checked:n,onChange:r}){return K(`label`,{class:`abreast apart switch`,children:[K(`span`,{children:[e,t&&K(`small`,{children:t})]}),K(`input`,{type:`checkbox`,checked:n,onChange:e=>r(e.currentTarget.checked)})]})}function cy({legend:e,options:t,value:n,onChange:r,look:i=`row`}){let a=ct();return K(`fieldset`,{children:[K(`legend`,{children:e}),K(`div`,{class:i===`row`?`choices choices-row covered`:`choices choices-tiles`,children:t.map(e=>K(`label`,{class:e.value===n?`chosen`:``,children:[K(`input`,{type:`radio`,name:a,checked:e.value===n,onChange:()=>r(e.value)}),K(`span`,{children:[e.label,e.note&&K(`small`,{children:e.note})]})]},String(e.value)))})]})}function ly({label:e,children:t}){return K(`label`,{class:`field`,children:[K(`span`,{children:e}),t]})}function uy({label:e,options:t,value:n,onChange:r}){let i=e=>t[e]&&r(t[e][0]);return K(ly,{label:e,children:K(`select`,{value:String(n),onChange:e=>i(e.currentTarget.selectedIndex),children:t.map(([e,t])=>K(`option`,{value:String(e),children:t},e))})})}function dy({label:e,onText:t,...n}){return K(ly,{label:e,children:K(`input`,{onInput:e=>t(e.currentTarget.value),...n})})}function $({cards:e,lit:t=[],raised:n=[],travels:r=!1}){return K(`span`,{class:`fan`,role:`img`,"aria-label":U(`common-spoken-cards`,{cards:e}),children:e.map(e=>K(`span`,{class:`card ${t.includes(e)?`lit`:``} ${n.includes(e)?`raised`:``}`,"data-card":r?e:void 0,children:K(_h,{card:e})},e))})}function fy({cards:e}){return K(`div`,{class:`row`,children:e.map(e=>K($,{cards:[e]},e))})}function py({layout:e,laid:t}){return K(`span`,{class:`layout-view`,children:[e.melds.map(e=>K($,{cards:e,raised:t},e.join())),e.loose.length>0&&K(`span`,{class:`loose`,children:K($,{cards:e.loose})})]})}function my({knocks:e,card:t,gin:n,onKnock:r,onCancel:i}){let a=e.flatMap(e=>e.layouts.map(t=>({...t,card:e.card}))),[o,s]=F(a.find(e=>e.card===t)?.action),c=a.find(e=>e.action===o);if(!c)return null;let{deadwood:l}=c,u=n===`biggin`,d=(u||l>0)&&n;return K(ov,{title:U(l?`table-knock-title`:`table-go-gin-title`,{deadwood:l}),onClose:i,children:[d&&K(Z,{as:`p`,class:`caution`,id:u?`table-big-gin-is-better`:`table-gin-is-better`}),K(Z,{as:`p`,id:`table-knock-shows`,facts:{card:c.card}}),K(py,{layout:c}),l>0&&!d&&K(Z,{as:`p`,class:`quiet`,id:`table-knock-risk`}),a.length>1&&K(`details`,{class:`other-knocks`,children:[K(`summary`,{children:U(`table-other-knocks`)}),K(cy,{legend:U(`table-choose-knock`),look:`tiles`,value:o,onChange:s,options:a.map(e=>({value:e.action,label:K(C,{children:[K(Z,{id:`table-knock-way`,facts:{card:e.card,deadwood:e.deadwood}}),K(py,{layout:e})]})}))})]}),K(`div`,{class:`row fill`,children:[!d&&K(Y,{label:U(`common-cancel`),onClick:i}),K(Y,{label:l?U(`table-knock-with`,{deadwood:l}):U(`table-go-gin`),look:d?``:`primary`,"data-first":!d||void 0,onClick:()=>r(c.action,!!d)}),d&&K(Y,{label:U(u?`table-go-big-gin`:`table-go-gin`),look:`primary`,"data-first":!0,onClick:()=>r(d,!0)})]})]})}var hy;function gy(e,t,n,r){let i=e.context.currentTime+t,a=new GainNode(e.context,{gain:0});a.gain.setValueAtTime(r,i),a.gain.exponentialRampToValueAtTime(.001,i+n),e.connect(a).connect(e.context.destination),e.start(i),e.stop(i+n)}function _y(e,t,n,r=0){for(let[i,a]of t.entries())gy(new OscillatorNode(e,{type:`triangle`,frequency:a}),r+i*n,i===t.length-1?.9:.4,.1)}function e2(e,t){let n=e.createBuffer(1,2e3,12e3);n.getChannelData(0).set(Array.from({length:2e3},()=>Math.random()*2-1)),gy(new AudioBufferSourceNode(e,{buffer:n}),t,.07,.12)}function t2(e,t){for(let n of[170,390])gy(new OscillatorNode(e,{frequency:n}),t,.09,.35)}var n2={card:e=>e2(e,0),deal:e=>{for(let t=0;t<10;t++)e2(e,t*.09)},chance:e=>_y(e,[659,880],.1),knock:e=>{t2(e,0),t2(e,.18)},scored:e=>_y(e,[523,659,784],.1),gin:e=>_y(e,[523,659,784,1047,1319],.09),undercut:e=>_y(e,[440,415,440,659,880],.11),lost:e=>_y(e,[392,330,262],.18),victory:e=>{_y(e,[392,523,659,784,659,784,1047],.14),_y(e,[523,659],0,.84)}};function r2(){let[{sounds:e}]=od();return t=>{t&&e&&navigator.userActivation?.hasBeenActive!==!1&&((hy??=new AudioContext).state!==`running`&&hy.resume(),n2[t](hy))}}var i2={knock:z(`table-call-knock`),gin:z(`table-call-gin`),big_gin:z(`table-call-big-gin`),undercut:z(`table-call-undercut`)},a2=36;function o2(){let e=(e,t)=>e*.618*t%1;return K(`div`,{class:`confetti`,"aria-hidden":`true`,children:Array.from({length:a2},(t,n)=>K(`svg`,{viewBox:`0 0 100 100`,"aria-hidden":`true`,style:{"--x":e(n,1),"--lag":e(n,7),"--spin":e(n,3)-.5},children:K(`path`,{d:fh[ih[n%4]??`S`]})},n))})}function s2({scene:e,deal:t}){let n=e.result?.kind===`draw`?null:e.result,r=n?.kind??(e.shown?`knock`:null),i=n?.winner===0&&!e.watching,a=R(r);r!==a.current&&(a.current=null);let o=r!==null&&r!==a.current,s=r2(),c=R(!1);function l(){return r?o?r===`knock`?c.current?i?`scored`:`card`:`knock`:i?r===`undercut`?`undercut`:`gin`:`lost`:null:t?`deal`:e.knocks.length?`chance`:`card`}return I(()=>{s(l()),c.current=!!e.shown},[t,e.moveCount,e.phase]),o?K(C,{children:[K(`div`,{class:`call call-${r}`,"data-words":U(i2[r]),"aria-hidden":`true`},r),i&&r!==`knock`&&K(o2,{})]}):null}function c2({label:e,icon:t,figure:n,onClick:r}){return K(`button`,{type:`button`,class:`tool`,onClick:r,children:[t?K(q,{name:t}):K(`b`,{children:[n,` `]}),e]})}function l2({scene:e,lit:t,inviting:n,onStock:r,onPile:i}){let[a,{width:o,height:s}]=n1(),c=Math.min(o*.39,Math.max(o*.19,112)),l=Math.max(Math.min((s*.88-20)/f_,c),44),u=e.pile.at(-1),d=e.moves.at(-1),f=d?.verb===`discard`?`hand-${d.side}`:void 0,p=t=>n&&e.legal.includes(t)?`invites`:``,m=e=>t.includes(e)&&K(`span`,{class:`star`,children:K(q,{name:`star`})}),h=e=>t.includes(e)?`lit`:``;return K(`div`,{ref:a,class:`abreast piles`,style:{"--card-width":`${Math.floor(l)}px`},children:[K(`div`,{class:`heap`,children:[K(`button`,{type:`button`,class:`card stock ${p(`draw`)} ${h(`stock`)}`,style:{"--depth":Math.ceil(e.stockCount/6)},"data-place":`stock`,"aria-label":U(`table-stock-spoken`,{count:e.stockCount}),onClick:r,children:[K(`span`,{class:`back`}),m(`stock`)]}),K(`span`,{class:`heap-label ${o0(e)?`low`:``}`,children:K(Z,{id:`table-stock`,facts:{count:e.stockCount}})})]}),K(`div`,{class:`heap`,children:[K(`button`,{type:`button`,class:`card pile ${p(`take`)}`,"data-place":`pile`,"data-drop":`pile`,"aria-label":u?U(`table-pile-spoken`,{top:u}):U(`table-pile-empty`),onClick:i,children:[e.pile.slice(-3).map(e=>K(`span`,{class:`card ${e===u?h(`pile`):``}`,"data-card":e,"data-from":e===u?f:void 0,children:K(_h,{card:e})},e)),m(`pile`)]}),K(`span`,{class:`heap-label`,children:U(`table-pile`)})]})]})}function u2({scene:e}){let[t,n]=F(!1);return K(C,{children:[e.pile.length>1&&K(c2,{icon:`pile`,label:U(`table-see-pile`),onClick:()=>n(!0)}),t&&K(ov,{title:U(`table-pile-title`),onClose:()=>n(!1),children:[K(`p`,{class:`quiet`,children:U(`table-pile-note`)}),K(fy,{cards:[...e.pile].reverse()})]})]})}function d2({said:e,look:t}){return K(`p`,{ref:m1(),class:`prompt ${t}`,role:`status`,children:K(Z,{as:`span`,said:e})})}function f2({title:e,melds:t,loose:n,lit:r}){let i=n.map(sh),a=i.reduce((e,t)=>e+t,0);return K(a1,{class:`open-hand`,title:e,sizes:[...t.map(e=>e.cards.length),n.length].filter(Boolean),trim:{width:10,height:26},children:[t.map(e=>K(`div`,{class:`open-group`,children:[K($,{cards:e.cards,raised:e.laid,lit:r,travels:!0}),K(`small`,{children:e.laid.length>0&&U(`table-laid-off`,{count:e.laid.length})})]},e.cards.find(t=>!e.laid.includes(t)))),n.length>0&&K(`div`,{class:`open-group loose`,children:[K($,{cards:n,lit:r,travels:!0}),K(`small`,{children:[n.length>1&&n.length<8&&`${i.join(`+`)} = `,K(`b`,{children:H(a)})]})]})]})}var p2={gin:z(`table-gin-bonus`),big_gin:z(`table-big-gin-bonus`),undercut:z(`table-undercut-bonus`)};function m2({showdown:e,names:t,watching:n,lit:r}){let{kind:i,winner:a,knocker:o,bonus:s,multiplier:c}=e,l=1-a,u=t=>H((t===o?e.knockerHand:e.defenderHand).deadwood),d=e=>n?z(`table-named-deadwood`,{name:t[e]}):z(e===0?`table-your-deadwood`:`table-their-deadwood`),f=a===0&&!n,p=(e,t,n)=>K(`span`,{class:`figure`,children:[K(`b`,{children:[e&&K(`span`,{class:`sign`,children:[e,` `]}),t]}),` `,K(Z,{as:`small`,said:n}),` `]});return K(`div`,{class:`sum paper ${f?`won`:``} ${r.includes(`sum`)?`lit`:``}`,children:[K(`div`,{class:`abreast apart outcome`,children:[K(Z,{as:`h2`,said:h0(e,t,n),plain:!0}),K(`p`,{class:`scored`,children:[K(`b`,{children:H(e.points)}),` `,K(`small`,{children:U(`table-points`,{points:e.points})})]})]}),K(`p`,{class:`arithmetic`,children:[p(``,u(l),d(l)),(i===`knock`||i===`undercut`)&&p(`−`,u(a),d(a)),s>0&&i!==`knock`&&p(`+`,H(s),p2[i]),c>1&&p(``,U(`table-all-times`,{times:c}),z(`table-spade-upcard`))]})]})}function h2(e){let{showdown:t,names:n,watching:r,laidOff:i,lit:a}=e,o=e=>e.map(e=>({cards:e,laid:[]})),s=i?[]:t.melds.flatMap(e=>e.laid),c=c=>{let l=c===0&&!r?U(`table-your-hand`):e.plates?.[c]??u0(c,n),u=c===t.knocker,{melds:d,loose:f}=u?t.knockerHand:t.defenderHand;return K(f2,{title:l,melds:u&&i?t.melds:o(d),loose:u?f:[...f,...s],lit:a})};return K(`div`,{class:`showdown`,children:[c(1),K(m2,{...e}),c(0)]})}function g2({shown:e,knocker:t,selected:n,lit:r,onMeld:i}){let a=t=>e.fits.some(e=>e.card===n&&e.meld===t);return K(C,{children:[K(Z,{as:`p`,class:`knocker`,id:`table-knocked-with`,facts:{...t,deadwood:e.deadwood}}),K(a1,{class:`shown`,sizes:e.melds.map(e=>e.cards.length),trim:{width:16,height:20},children:e.melds.map((e,t)=>K(`button`,{type:`button`,class:`meld-target ${a(t)?`fits`:``} ${r.includes(`shown`)?`lit`:``}`,"data-drop":t,"aria-label":U(`table-lay-off-on`,{meld:e.cards}),onClick:()=>i(t),children:K($,{cards:e.cards,raised:e.laid,travels:!0})},t))})]})}var _2={melds:z(`table-sort-melds`),suit:z(`table-sort-suit`),rank:z(`table-sort-rank`)};function e4({by:e,onSort:t}){let[n,r]=F(!1);return K(C,{children:[K(c2,{icon:`sort`,label:U(`table-sort`),onClick:()=>r(!0)}),n&&K(ov,{title:U(`table-sort-title`),onClose:()=>r(!1),children:[K(`div`,{class:`row fill`,children:Object.entries(_2).map(([n,i])=>K(Y,{label:U(i),look:n===e?`primary`:``,"aria-pressed":n===e,onClick:()=>{t(n),r(!1)}},n))}),K(`p`,{class:`quiet`,children:U(`table-sort-note`)})]})]})}var t4={duration:380,easing:`cubic-bezier(.25,.8,.3,1)`,fill:`backwards`},n4=45,r4=(e,t)=>Math.abs(e.x-t.x)+Math.abs(e.y-t.y)+Math.abs(e.width-t.width)<2,i4=class extends w{constructor(...e){super(...e),tn(this,`root`,S()),tn(this,`resting`,new Map)}componentDidMount(){this.flySoon(new Map,this.props.deal!==null)}getSnapshotBeforeUpdate(){let e=new Map;for(let[t,n]of this.cards())`dragging`in n.dataset&&this.resting.delete(t),e.set(t,(n.firstElementChild??n).getBoundingClientRect());return e}componentDidUpdate(e,t,n){this.flySoon(n,this.props.deal!==null&&this.props.deal!==e.deal)}render(){return K(`div`,{ref:this.root,class:`felt`,"data-position":this.props.position,children:this.props.children})}cards(){return[...this.root.current?.querySelectorAll(`[data-card]`)??[]].map(e=>[e.dataset.card??``,e])}place(e){return this.root.current?.querySelector(`[data-place="${e}"]`)?.getBoundingClientRect()}flySoon(e,t){queueMicrotask(()=>this.fly(e,t))}fly(e,t){let n=matchMedia(`(prefers-reduced-motion: reduce)`).matches,r=this.resting;this.resting=new Map;let i=t&&!n?this.root.current?.querySelectorAll(`.plate`):void 0;for(let e of i??[])e.animate({opacity:[0,1]},{...t4,delay:990});for(let[i,[a,o]]of this.cards().entries()){let s=o.getBoundingClientRect(),c=r.get(a);if(this.resting.set(a,s),n||!t&&c&&r4(c,s))continue;let l=t?this.place(`stock`):e.get(a)??this.place(o.dataset.from);if(!l||!s.width||r4(l,s))continue;let u=`translate(${l.x+l.width/2-s.x-s.width/2}px, ${l.y+l.height/2-s.y-s.height/2}px) scale(${l.width/s.width})`,d=t?{transform:u,opacity:0}:{transform:u},f=t?(i%11*2+Math.floor(i/11))*n4:0;o.firstElementChild?.animate([d,{transform:`none`}],{...t4,delay:f})}}},a4=1100;function o4(e){let t=R(!0),n=e.result!==null;n||(t.current=e.shown?.melds.some(e=>e.laid.length>0)??!1);let r=dm(n,a4)&&n;return t.current||r}function s4(e){let{scene:t,names:n,lit:r=[],onAction:i,onRefusal:a,onConfirmed:o}=e,[s,c]=F({by:`melds`,own:[]}),[l,u]=e.order??[s,e=>c({...s,...e})],d=o4(t),f=`${e.deal} ${t.moveCount} ${t.phase} ${t.hand.loose} ${t.hand.melds}`,[p,m]=F();L(()=>m(void 0),[JSON.stringify(e.advice)]);let h=p?.position===f?p:void 0,g=h?.card??null;L(()=>void e.onChoice?.(g),[g]);let _=e=>m({position:f,card:e}),v=e=>o?c0(t,e):null;function y(e,t=!0){_(),(t&&o||i)(e)}let b={act:e=>y(e,!1),refuse:a,discard:e=>v(e)&&a0(t,`discard ${e}`)?m({position:f,card:h?.card,discard:e}):b.act(`discard ${e}`),confirmKnock:e=>m({position:f,card:h?.card,knock:e}),undo:()=>e.onUndo?.()},x=i0(t)&&!e.insteadOfActions;function S(e,n){let r=t.shown?.melds[Number(n)]?.cards[0];e?r?b.act(`layoff ${e} on ${r}`):b.discard(e):a(z(`table-choose-first`))}let w=i=>K(oy,{scene:t,side:i,name:e.plates?.[i]??u0(i,n),portrait:e.portraits?.[i],lit:r,known:i&&e.known||[]}),T=t.phase===`discard`&&i0(t),E=t.result?.kind===`draw`?null:t.result,D=t.shown?K(g2,{shown:t.shown,knocker:l0(+!t.turn,n,t.watching),selected:g,lit:r,onMeld:e=>S(g,String(e))}):K(C,{children:[w(1),K(l2,{scene:t,lit:r,inviting:x,onStock:()=>b.act(`draw`),onPile:()=>T?S(g,`pile`):b.act(`take`)})]}),O=t.shown&&t.turn===1?{...t.hand,melds:[]}:t.hand,k=!E&&!e.insteadOfHand&&!t.watching,ee=k&&K(ay,{hand:O,order:l,selected:g,drawn:t.drawn,lit:r,badges:e.badges??{},onTap:function(n){e.onSelect?.(),n===g?x?rv(t,n,b):_():_(n)},onReorder:e=>u({by:`own`,own:e}),onDrop:S}),A=k&&(e.order||l.by!==`melds`),te=t.moveCount===0?e.deal??null:null,j=h?.discard&&v(h.discard),ne=e.prompt?.urgent?`urgent paper`:t.knocks.length?`chance`:``;return K(i4,{position:f,deal:te,children:[E?K(h2,{showdown:E,plates:e.plates,names:n,watching:t.watching,laidOff:d,lit:r}):K(C,{children:[D,!t.shown&&K(`div`,{class:`tools aids`,children:[A&&K(e4,{by:l.by,onSort:e=>u({by:e})}),K(u2,{scene:t}),e.aids]}),K(`div`,{class:`tools`,children:e.tools}),e.prompt&&K(d2,{said:e.prompt.text,look:ne}),e.insteadOfHand??(t.watching?!t.shown&&w(0):ee)]}),K(`div`,{class:`actions ${e.insteadOfActions?`free`:``}`,children:[k&&K(n0,{scene:t,selected:g,lit:r.includes(`count`)}),e.insteadOfActions??K(t0,{controls:av(t,g,b),lit:r})]}),K(s2,{scene:t,deal:te}),h?.knock&&K(my,{knocks:t.knocks,card:h.knock,gin:v(h.knock),onKnock:y,onCancel:()=>_(h.card)}),h?.discard&&j&&K(sv,{gin:j,card:h.discard,onAction:y,onCancel:()=>_(h.card)}),K(`p`,{class:`unseen`,"aria-live":`polite`,children:K(Z,{said:_0(t,n),plain:!0})})]})}function c4(){let[e,t]=F({shown:null,waiting:0}),n=st(()=>{let e=[],n,r=n=>t({shown:n,waiting:e.length}),i=()=>{n=void 0;let t=e.shift();t&&r(t.state),a()},a=()=>{n===void 0&&e[0]&&(e[0].pause===0?i():n=setTimeout(i,e[0].pause))};return{push:(n,r)=>{e.push({state:n,pause:r}),t(t=>({...t,waiting:e.length})),a()},skip:(t=e.at(-1)?.state)=>{clearTimeout(n),n=void 0,e=[],t&&r(t)}}},[]);return I(()=>()=>n.skip(),[n]),{...e,...n}}var l4=900;function u4(e,t,n,r){let[i,a]=F(null),[o,s]=F(),[c,l]=F(0),[u,d]=F(!1),[f,p]=fm(),m=c4(),h=R(0);async function g(n){let o=++h.current;d(!0);try{let s=await W(`lessons.play`,{name:e,number:t,inputs:n});if(o!==h.current)return;a(s),p(null),l(e=>s.correction?e+1:s.isTask&&s.back?.length===i?.back?.length?e:0),m.skip(s.frames[0]);for(let e of s.frames.slice(1))m.push(e,l4);r(s.inputs)}catch(e){i?p(rn(e)):s(sc(e))}finally{o===h.current&&d(!1)}}return L(()=>(g(n),()=>void h.current++),[]),{beat:i,unloaded:o,frames:m,isBusy:u||m.waiting>0,misses:c,remark:f,setRemark:p,go:g,play:e=>i&&!u&&g([...i.inputs,e])}}function d4({reply:e}){return K(`span`,{class:`row illustrated`,children:[K(Z,{as:`span`,said:e.say}),e.example.length>0&&K(`span`,{class:`row`,children:e.example.map(e=>K($,{cards:e},e.join()))})]})}var f4=400,p4=2;function m4({lesson:e,outline:t,step:n,saved:r,done:i,table:a,hasJustCome:o,onProgress:s,onStep:c,onDone:l}){let{beat:u,unloaded:d,frames:f,isBusy:p,misses:m,remark:h,setRemark:g,go:_,play:v}=u4(e,n,r,s),y=f.shown,b=m>=p4?u?.answer:null,x=h?{say:h,lit:[],example:[]}:u?.correction,S=[b,x,u?.words].find(e=>e?.lit.length)?.lit??[],w=()=>u?.back?_(u.back):c(n-1),T=n>0||!!u?.back,E=R(null),D=u?.isTask,O=!!y;L(()=>{O&&D&&E.current?.focus({preventScroll:!0})},[D,O]);let k=R(!!document.querySelector(`.screen`)),ee=dm(n,f4);if(d)return K(am,{title:U(`learn-cannot-open-step`),message:d,canRetry:!0});let A=U(t.title),{minutes:te}=t,j=t.steps.length,ne=K(C,{children:[a&&K(`a`,{class:`to-table`,href:a,children:U(`learn-to-table`)}),K(`div`,{class:`bar-title`,children:[K(`span`,{children:[K(`b`,{children:U(`learn-step`,{step:n+1,steps:j})}),` `,K(`small`,{class:`brief-length`,children:U(`learn-minutes`,{minutes:te})}),K(`small`,{class:`full-length`,children:U(`learn-minutes-in-all`,{minutes:te})})]}),K(`progress`,{value:n+1,max:j,"aria-label":U(`learn-progress`)})]}),K(gp,{icon:`back`,label:U(`common-back`),onClick:w,disabled:!T}),K(gp,{icon:`restart`,label:U(`learn-restart`),onClick:()=>_([])}),K(gp,{icon:`skip`,label:U(`learn-skip`),onClick:()=>c(n+1)})]}),M=u?.situation.map(e=>U(e)).join(` · `),re=K(C,{children:[K(`div`,{class:e===`basics`&&n===0?`teacher opening`:`teacher`,ref:E,tabIndex:-1,"aria-live":`polite`,"aria-busy":p,children:[K(`h2`,{children:U(t.steps[n]??[])}),M&&K(`p`,{class:`situation`,children:M}),o&&!x&&K(`p`,{class:`situation`,children:U(`learn-seat-kept`)}),K(`p`,{class:x||b?`set-aside`:``,children:u&&K(d4,{reply:u.words})}),x&&K(`div`,{class:`correction`,children:K(d4,{reply:x})},m),b&&K(Z,{as:`p`,class:`answer`,said:b.say,plain:!0})]}),K(`ol`,{class:`step-list`,"aria-label":A,children:t.steps.map((e,t)=>K(`li`,{children:K(`button`,{type:`button`,"aria-current":t===n&&`step`,onClick:()=>c(t),children:[K(`span`,{class:`disc step-number`,children:i.includes(t)?K(q,{name:`check`}):H(t+1)}),U(e)]})},e.id))})]});if(!u||!y)return!k.current&&!ee?null:K(g1,{title:A,bar:ne,panel:re,children:K(`div`,{class:`felt`})});let ie=()=>u.isLast?l():v(`next`),ae=n+1===j,oe=K(f1,{label:U(u.isLast?ae?`learn-finish`:`learn-next-step`:`common-next`),onClick:ie}),se=u.choices.length>0,ce=K(a1,{class:`picks`,sizes:u.choices.map(e=>e.length),trim:{width:24,height:24},children:u.choices.map((e,t)=>K(`button`,{type:`button`,disabled:!u.isTask,onClick:()=>v(`pick ${t+1}`),children:K($,{cards:e,lit:S})},e.join()))}),le=se?K(`span`,{children:U(`learn-choose-a-group`)}):void 0,ue=()=>document.querySelector(`.actions .primary`)?.animate({scale:[1,1.06,1]},350);return K(g1,{title:A,bar:ne,panel:re,saying:h??u,children:K(s4,{scene:y.scene,known:y.known,names:[U(`common-you`),``],deal:u.dealtInView?`lesson`:null,lit:f.waiting?[]:S,onAction:e=>{u.isTask?!se&&!f.waiting&&v(e):ue()},onSelect:()=>g(null),onUndo:()=>_(u.inputs.slice(0,-1)),onRefusal:u.isTask?g:ue,insteadOfHand:se?ce:void 0,insteadOfActions:u.isTask?le:oe})})}function h4(e,t){let{progress:n,move:r,jumps:i}=gl(e),[a,o]=F(history.state?.lookBack),s=a?.from===n.step?a:void 0,{step:c,inputs:l}=s??n,u=pl(n),d=e=>[...Array(t).keys()].filter(t=>!e.includes(t));function f(e){(e||a)&&(history.replaceState({...history.state,lookBack:e},``),o(e))}function p(e,t=u){f(),r({step:e,inputs:[],done:t,finished:!d(t).length})}function m(e,t=u){e!==c&&(e<n.step&&u.includes(e)?f({step:e,inputs:[],from:n.step}):p(e,t))}return{step:c,inputs:l,done:u,jumps:i,goTo:m,skipped:n.finished?[]:d(u),keepInputs:e=>s?f({...s,inputs:e}):r({inputs:e}),finishStep:()=>m(c+1,[...new Set([...u,c])]),startAgain:()=>p(0)}}function g4({id:e}){let{data:t,error:n}=ic(`lessons.outline`,{name:e}),r=h4(e,t?.steps.length??0),[i]=cu(ed().get(`table`)??``),a=e===`basics`&&i?`/t/${i}`:void 0,o=R([r.step,r.inputs]);if(n)return K(am,{title:U(`learn-cannot-open-lesson`),message:n,canRetry:!0});if(!t)return null;let s={lesson:e,outline:t,table:a,onStep:r.goTo};return r.step>=t.steps.length?K(d_,{...s,skipped:r.skipped,onStartAgain:r.startAgain}):K(m4,{...s,step:r.step,saved:r.inputs,done:r.done,hasJustCome:!!a&&G(o.current,[r.step,r.inputs]),onProgress:r.keepInputs,onDone:r.finishStep},`${r.step} ${r.jumps}`)}function _4(){let[e,t]=F(null);if(cc(fg,`explain`,({detail:e})=>t(e)),!e)return null;let{name:n,meaning:r}=ug(e);return K(ov,{title:n,onClose:()=>t(null),children:K(Z,{as:`p`,said:r})})}var e3={"/":function(){let e=ap(),{data:t,error:n}=ic(`progress.today`,{today:e}),[{level:r=`beginner`}]=hf();return K(rm,{title:U(`home-title`),hero:K(og,{day:e}),felt:!0,children:[K(op,{text:n}),K(eh,{butForDay:t?.daily.score?void 0:e}),K(`div`,{class:`home-places`,children:[K(ig,{day:e,today:t}),K(J,{picture:K(mp,{bot:r}),title:U(`home-play`),note:U(`home-play-note`),href:`/play`}),K(J,{picture:K(_d,{format:`duel`,players:2}),title:U(`home-friend`),note:ln.isShared?U(`home-friend-note`):U(ln.sharedAt?`home-friend-elsewhere`:`home-friend-offline`),href:`/friends`})]})]})},"/learn":()=>K(g4,{id:ul}),"/lessons/:id":g4},t3=1e3,n3=()=>K(am,{title:U(`frame-no-page`),message:U(`frame-no-page-why`)}),r3=()=>K(am,{title:U(`frame-cannot-open`),message:U(`fault-unreachable`),canRetry:!0});function i3(e,t){let[,n=``,r=``]=e.split(`/`);return r&&t[`/${n}/:id`]||t[`/${n}`]}var a3=()=>location.reload(),o3=/^pad:/,s3=e=>Array.isArray(e?.names),c3;async function l3(){let e;for(let[t,n]of Object.entries(el(o3)))try{s3(n)&&await W(`score_pad.restore`,{pad:n}),await ln.lasts&&G(n,gc(t))&&rl(t)}catch(t){e=z(`fault-old-pad`,{cause:rn(t)}),c3=void 0}return e}var u3=()=>c3??=l3(),d3=1500,f3=Promise.resolve(),p3;async function m3(){let e=await W(`progress.kept`,{}),t=el(mc),n=Object.entries(t).filter(([t,n])=>!G(n,e[t]));n.length&&(e=await W(`progress.keep`,{kept:Object.fromEntries(n)}));for(let[n,r]of Object.entries(e)){let e=gc(n);G(e,t[n]??{})&&!G(e,r)&&mc.test(n)&&tl(n,r)}}function h3(){clearTimeout(p3),p3=void 0;let e=f3.then(m3);return f3=e.catch(()=>{}),e}var g3=()=>void h3().catch(()=>{});async function _3(e){await u3(),await h3();for(let e of Object.keys(el(mc)))rl(e);try{await e()}finally{await h3().catch(()=>{})}}var e6=new Map,t6=e=>e instanceof Text;function n6(e,t){let n=[...e.childNodes];for(let{addedNodes:e,removedNodes:r,previousSibling:i}of t.reverse())(n=n.filter(t=>![...e].includes(t))).splice(n.indexOf(i)+1,0,...r);return n}function r6(e){for(let{target:t,removedNodes:n}of e){if(!(t instanceof Element)||e6.has(t)||t.closest(`font`))continue;let r=()=>e.filter(e=>e.target===t);[...n].some(t6)&&e6.set(t,n6(t,r()))}}var i6=(e,t)=>e.length===t.length&&e.every((e,n)=>e===t[n]);function a6(e){let t=new Map([...e6.keys()].map(e=>[e,[...e.childNodes]]));for(let[e,t]of e6)e.replaceChildren(...t);let n=new Map([...e6.keys()].map(e=>[e,e.textContent]));e();for(let[e,t]of e6)e.isConnected&&e.textContent===n.get(e)&&i6([...e.childNodes],t)||e6.delete(e);for(let e of e6.keys())e.replaceChildren(...t.get(e)??[])}(function(){let e=new MutationObserver(r6);e.observe(document.body,{childList:!0,subtree:!0}),t.debounceRendering=t=>queueMicrotask(()=>{r6(e.takeRecords()),a6(t),e.takeRecords()})})(),async function(){await ln.lasts,f3=f3.then(u3).catch(()=>{}),g3(),nl(e=>{mc.test(e)&&(p3??=setTimeout(g3,d3))}),document.addEventListener(`visibilitychange`,()=>(p3||!document.hidden)&&g3())}();var o6=document.getElementById(`app`);o6&&function(n,r,i){var a,o,s,c;r==document&&(r=document.documentElement),t.__&&t.__(n,r),o=(a=!1)?null:r.__k,s=[],c=[],ie(r,n=r.__k=b(C,null,[n]),o||m,m,r.namespaceURI,o?null:r.firstChild?e.call(r.childNodes):null,s,o?o.__e:r.firstChild,a,c),oe(s,n,c),n.props.children=null}(K(C,{children:[K(function(){let e=function(){let[e,t]=F(_u);return cc(window,`popstate`,()=>t(_u())),e}(),t=i3(e,e3),{pages:n,hasFailed:r}=function(e){let[t,n]=F({}),r=()=>Promise.all([ss(()=>import(`./part-BJW8DKmJ.js`),__vite__mapDeps([0])),ps()]).then(([{LATER_PAGES:e}])=>n({pages:e}),()=>n({hasFailed:!0}));return L(()=>void(e&&!t.pages&&r()),[e]),I(()=>void(e||setTimeout(r,t3)),[]),t}(!t),i=t??(n?i3(e,n)??n3:r&&r3),[a]=od();return K(`div`,{class:a.fourColours?`four-colours`:``,children:[i&&K(i,{id:e.split(`/`)[2]??``}),K(_4,{})]},e)},{}),K(function(){let[e,t]=F(!1);return I(()=>void ln.outdated?.then(()=>t(!0)),[]),e&&K(ov,{title:U(`frame-updated`),onClose:a3,children:[K(`p`,{children:U(`frame-updated-why`)}),K(Y,{label:U(`common-reload`),look:`primary large`,"data-first":!0,onClick:a3})]})},{})]}),o6);export{im as $,lc as $t,d1 as A,od as At,rh as B,cu as Bt,p0 as C,I as Cn,nf as Ct,g1 as D,_d as Dt,i0 as E,cf as Et,lg as F,mu as Ft,nh as G,G as Gt,sh as H,ml as Ht,cg as I,td as It,fm as J,gc as Jt,mm as K,_c as Kt,sg as L,ed as Lt,gg as M,fu as Mt,Z as N,pu as Nt,m1 as O,K as Ot,dg as P,hu as Pt,rm as Q,cc as Qt,eg as R,uu as Rt,u0 as S,ct as Sn,uf as St,r0 as T,sf as Tt,lh as U,gl as Ut,ih as V,ul as Vt,uh as W,mc as Wt,cm as X,tl as Xt,lm as Y,ll as Yt,sm as Z,al as Zt,sy as _,tn as _n,ip as _t,u3 as a,U as an,q as at,_0 as b,L as bn,df as bt,c2 as c,H as cn,up as ct,py as d,_a as dn,op as dt,oc as en,am as et,$ as f,la as fn,np as ft,uy as g,rn as gn,ap as gt,ly as h,z as hn,tp as ht,s3 as i,ic as in,_p as it,s_ as j,gu as jt,f1 as k,rd as kt,o2 as l,eo as ln,dp as lt,cy as m,nn as mn,rp as mt,h3 as n,sc as nn,J as nt,c4 as o,to as on,gp as ot,fy as p,ln as pn,ep as pt,dm as q,el as qt,o3 as r,ac as rn,em as rt,s4 as s,ha as sn,mp as st,_3 as t,W as tn,Y as tt,r2 as u,ga as un,lp as ut,dy as v,R as vn,gf as vt,a0 as w,C as wn,af as wt,tv as x,F as xn,lf as xt,ov as y,st as yn,hf as yt,_h as z,lu as zt};